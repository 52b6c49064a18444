import type { Change } from "../../rules/core/change.ts";
import { changeAllActors } from "../engine/batch.ts";
import { requireGm } from "../engine/ownership.ts";
import { write } from "../engine/writer.ts";
import { hasRegainedAhead } from "./paid-ahead.ts";

/** After a mistyped jump: everyone keeps what they have, and regains from now on. */
export async function resumeFromNow(): Promise<void> {
  requireGm();
  const resuming: Change = { key: foundry.utils.randomID(), magicPoints: { resumes: true } };
  await write(() => changeAllActors((actor) => (hasRegainedAhead(actor) ? [resuming] : [])));
}
