import { updatePaths } from "../../foundry/documents.ts";
import { flagOf } from "../../foundry/flags.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { spellKey } from "../actor/item-copies.ts";
import { type AnySpell, packedIndex, worldSpells, spellIdentity } from "./spell-source.ts";

/** The compendium's spell that this one was made from, if it has since become a spell of its own. */
export function madeFrom(spell: AnySpell): { key: string; name: string } | undefined {
  const key = flagOf(spell, "madeFrom");
  if (typeof key !== "string" || key === spellKey(spell)) return undefined;
  const name = packedIndex(spell, key)?.name;
  return name ? { key, name } : undefined;
}

/** Puts a spell back in the place of the one that it was made from. */
export async function replaceOriginal(spell: AnySpell): Promise<void> {
  const key = madeFrom(spell)?.key;
  if (!key) return;
  const rival = worldSpells().get(spellIdentity(spell, key));
  if (rival) throw new Refusal({ code: "spellAlreadyReplaced", name: rival.name });
  await updatePaths(spell, { "system.key": key });
}
