import type { IncomingMessage } from "node:http";

/** Refuses pages of other sites, and other host names that have been pointed at this machine. */
export function isLocalRequest({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}
