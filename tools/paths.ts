import path from "node:path";

/** A path inside the checkout. */
export function inRepo(...segments: string[]): string {
  return path.join(import.meta.dirname, "..", ...segments);
}

export const SYSTEM_DIR = inRepo("dist", "system");
export const RULES_DIR = inRepo("dist", "rules");
export const CLIENT_DIR = inRepo("dist", "sandbox", "client");
export const BIN_DIR = inRepo("dist", "bin");
