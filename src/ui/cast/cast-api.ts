import { itemAt, tokenAt } from "../../foundry/documents.ts";
import { castSpell } from "../../play/magic/cast.ts";
import { situationOf, spellworkOf } from "../../play/magic/prepare-cast.ts";
import { targetedTokens, targetsFrom, tokenOf } from "../../play/targets.ts";

export interface CastOptions {
  /** UUIDs of tokens or actors. Left out, they are the user's targets. */
  targets?: string[];
  modifier?: number;
  mode?: string;
  hold?: boolean;
  /** The points may stand here, or beside the other options. */
  choices?: object;
  [points: string]: unknown;
}

/** Casts with no dialog. Points that are left out are none, and with no points at all it is the plainest legal cast. */
export async function cast(uuid: string, options: CastOptions = {}): Promise<ChatMessage> {
  const { targets: uuids = targetedTokens(), modifier, mode, hold, choices: given, ...loose } = options;
  const unplaced = spellworkOf(itemAt(uuid));
  const work = { ...unplaced, token: tokenOf(unplaced.caster, tokenAt(uuids[0] ?? "")?.parent) };
  const { craft, spell, caster } = work;
  const targets = targetsFrom(uuids, work.token);
  const points = { ...given, ...loose };
  const plainest = craft.opening(spell, caster, situationOf(work, []));
  // A rune spell's points stand or fall together, and a temple spell's one by one.
  const choices = craft.source === "rune" && Object.keys(points).length > 0 ? points : { ...plainest, ...points };
  return (await castSpell(work, { choices, targets, modifier, mode, hold })).message;
}
