import type { Operation } from "../../foundry/v14.ts";
import { allActors, updateOperation } from "../../foundry/documents.ts";
import { present } from "../../rules/core/change.ts";
import { Batch } from "../batch.ts";
import { ownersOf, postOperations } from "../cards/message-data.ts";
import { partyOf } from "../targets.ts";

/** MP that no longer fit in storage are lost, and the owners are told. */
export function trimMagicPoints(actor: Actor): Operation[] {
  const { value, max } = actor.system.magicPoints;
  const had = actor.system._source.magicPoints.value;
  if (had <= value) return [];
  const facts = {
    title: { code: "storageFell" },
    img: actor.img,
    rows: [{ who: partyOf(actor), notes: [{ code: "trimmed", had, max }], changes: [] }],
  };
  const audience = ownersOf([actor]);
  const notice =
    max > 0 ? postOperations({ type: "record", facts }, { occasion: foundry.utils.randomID(), audience }, true) : [];
  return [updateOperation(actor, { "system.magicPoints.value": value }), ...notice];
}

/** A cast whose card has been deleted, as when the chat is cleared, is lost with it. */
export function forgetLostCasts(): Operation[] {
  const batch = new Batch();
  for (const actor of allActors()) {
    const lost = present(actor.system.casting).filter(([card]) => !game.messages.has(card));
    batch.apply(
      actor,
      lost.map(([card]) => ({ path: `casting.${card}`, set: null })),
    );
  }
  return batch.operations();
}
