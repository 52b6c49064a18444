import { whyClosed } from "../../data/format-version.ts";
import { refuseIfAny } from "../../foundry/refusal.ts";
import { t } from "../../foundry/words.ts";
import { requireGm } from "../engine/ownership.ts";
import { claimWriting } from "../engine/writer.ts";
import { NotTried } from "./expectations.ts";
import { MAP_PROBES } from "./map-probes.ts";
import { PLAY_PROBES } from "./play-probes.ts";
import { type Probe, Scratch } from "./scratch.ts";
import { WRITE_PROBES } from "./write-probes.ts";

export interface Result {
  id: string;
  verdict: "held" | "failed" | "notTried";
  /** What was found, or why it was not tried. */
  detail: string;
}

/** The probes that need no screen. The first creates the documents that the rest work on. */
export const PROBES: Readonly<Record<string, Probe>> = { ...PLAY_PROBES, ...WRITE_PROBES, ...MAP_PROBES };

/** How long a probe waits for something to happen, and how long it may take in all. */
export interface Limits {
  patienceMs?: number;
  longestMs?: number;
}

async function resultOf(id: string, probe: () => Promise<void>, longestMs: number): Promise<Result> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stuck = new Promise((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(t("SelfCheck.stuck"))), longestMs);
  });
  try {
    await Promise.race([probe(), stuck]);
    return { id, verdict: "held", detail: "" };
  } catch (error) {
    if (error instanceof NotTried) return { id, verdict: "notTried", detail: error.message };
    console.warn(error);
    return { id, verdict: "failed", detail: error instanceof Error ? error.message : String(error) };
  } finally {
    clearTimeout(timer);
  }
}

/** Runs each probe on scratch documents, and removes those whatever happens. `onResult` hears of each in turn. */
export async function runSelfCheck(
  probes: Readonly<Record<string, Probe>>,
  onResult?: (result: Result) => unknown,
  { patienceMs = 5000, longestMs = 60_000 }: Limits = {},
): Promise<Result[]> {
  requireGm();
  refuseIfAny(whyClosed());
  await claimWriting();
  const scratch = new Scratch(patienceMs);
  const results: Result[] = [];
  const run = async (id: string, probe: () => Promise<void>): Promise<void> => {
    const result = await resultOf(id, probe, longestMs);
    results.push(result);
    await onResult?.(result);
  };
  try {
    for (const [id, probe] of Object.entries(probes)) await run(id, () => probe(scratch));
  } finally {
    await run("remove", () => scratch.remove());
  }
  return results;
}
