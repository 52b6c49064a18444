import { runeId, runeItem, runesHeldBy } from "../../data/sorcery/sorcerer.ts";
import { updatePaths } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { follows, type Tradition } from "../../rules/magic/magic-points.ts";
import { bannedWith, isBanned } from "../../rules/sorcery/runes.ts";
import type { HeldRune } from "../../rules/sorcery/sacrifice.ts";
import { grant } from "../actor/grant.ts";
import { copyOf } from "../actor/item-copies.ts";

/** A rune as an actor would first hold it: the definition, and nothing of its last owner's. */
export function runeCopy(item: Item.OfType<"rune">, held: HeldRune): ReturnType<typeof copyOf> {
  const rune = runeId(item);
  return copyOf(item, rune, { ...held, rune, ticked: false });
}

export function withSorcery(tradition: Tradition): Tradition {
  return follows(tradition, "temple") ? "both" : "rune";
}

export async function takeUpSorcery(actor: Actor): Promise<void> {
  const tradition = withSorcery(actor.system.tradition);
  if (tradition !== actor.system.tradition) await updatePaths(actor, { "system.tradition": tradition });
}

/** Gives a rune's first level at no cost, and with no skill. */
export async function grantRune(actor: Actor, item: Item.OfType<"rune">): Promise<void> {
  const rune = runeId(item);
  if (runeItem(actor, rune)) throw new Refusal({ code: "alreadyKnown", name: actor.name, item: item.name });
  if (isBanned(runesHeldBy(actor), rune))
    throw new Refusal({ code: "sacrifice.opposed", rune: bannedWith(rune) ?? "" });
  if (rune === "infinity" && !game.user.isGM) throw new Refusal({ code: "sacrifice.infinity" });
  await takeUpSorcery(actor);
  await grant(actor, runeCopy(item, { level: 1, skill: 0, floor: 0 }));
}
