import { actorAt } from "../../foundry/documents.ts";
import type { Operation } from "../../foundry/v14.ts";
import { Batch } from "../engine/batch.ts";

/** A spell that lands late ends late, so its caster's sheet must go on listing it until then. */
export function keepListed(holder: Actor): Operation[] {
  if (holder.system.spells.length === 0) return [];
  const batch = new Batch();
  for (const { caster: uuid, card, source, endsAt } of holder.system.spells) {
    const caster = card && source !== "natural" && uuid !== holder.uuid ? actorAt(uuid) : null;
    if (!caster?.isOwner || endsAt === null || endsAt <= game.time.worldTime) continue;
    const listed = batch.preview(caster).system.sustained[card];
    if (listed && (listed.endsAt ?? Infinity) >= endsAt) continue;
    const targets = [...new Set([...(listed?.targets ?? []), holder.uuid])];
    batch.apply(caster, [{ path: `sustained.${card}`, set: { ...listed, targets, endsAt } }]);
  }
  return batch.operations();
}
