import { allActors } from "../../foundry/documents.ts";
import { flagOf } from "../../foundry/flags.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { notify, t } from "../../foundry/words.ts";
import { slug } from "../../rules/core/slug.ts";
import type { SpellEffect } from "../../rules/effects/spell-effect.ts";
import { readFingerprints, changedFields, fingerprint } from "../../rules/magic/spell-fingerprints.ts";
import { spellKey } from "../actor/item-copies.ts";
import {
  type AnySpell,
  packedIndex,
  worldSpells,
  spellIdentity,
  isWorldSpell,
  lastSource,
  spellData,
  spellsOf,
  isSpell,
} from "./spell-source.ts";

// A world's spell keeps its key when it is renamed. It gets another when it becomes a different spell.

const MADE_FROM = `flags.${SYSTEM_ID}.madeFrom`;

/** The update that makes a world's spell one of its own, under a key that no other spell has. */
export function separation(spell: AnySpell, name = spell.name): Record<string, unknown> {
  const [former, wanted] = [spellKey(spell), slug(name)];
  const taken =
    !wanted || wanted === former || packedIndex(spell, wanted) || worldSpells().has(spellIdentity(spell, wanted));
  const key = taken ? slug(wanted + (spell.id ?? foundry.utils.randomID())) : wanted;
  return { "system.key": key, [MADE_FROM]: former };
}

/** A duplicate of a world's spell is another spell. */
export function keepKeysApart(item: Item): void {
  if (!isWorldSpell(item) || !item.system.key) return;
  const first = worldSpells().get(spellIdentity(item));
  if (first && first.id !== item.id) item.updateSource(separation(item));
}

/** The credit that closes a compendium's description, which is untrue of a spell that has been rewritten. */
const CREDIT = /<p><em>[^<]*<\/em><\/p>$/;

/** The paragraph that describes our stand-in, and the one after it that says whose it is. */
const STAND_IN = /<p><strong>Our stand-in:<\/strong>.*?<\/p>\s*(<p><em>[^<]*<\/em><\/p>)?/s;

/** A description stops speaking of our stand-in once any effect of that has been changed or taken out. */
function descriptionFor({ system }: AnySpell, effects: readonly SpellEffect[]): string {
  const kept = new Set(effects.map((effect) => fingerprint("effects", [effect])));
  const stands = system.effects.every(
    (effect) => effect.origin !== "ours" || kept.has(fingerprint("effects", [effect])),
  );
  return stands ? system.description : system.description.replace(STAND_IN, "");
}

function rewriting(spell: AnySpell, name: string, effects: readonly SpellEffect[]): Record<string, unknown> {
  const description = descriptionFor(spell, effects);
  const update: Record<string, unknown> = { "system.origin": "table", "system.description": description };
  const seen = readFingerprints(lastSource(spell) ?? "");
  const changed = changedFields({ ...spellData(spell), name }, seen);
  if (!isWorldSpell(spell) || !packedIndex(spell)) return update;
  if (!changed.includes("name") || changed.includes("effects") || name === packedIndex(spell)?.name) return update;
  notify("info", t("SpellSource.nowOwn", { name }));
  return { ...update, ...separation(spell, name), "system.description": description.replace(CREDIT, "") };
}

/** A spell with no key goes by its name, so once somebody knows it, a new name would part it from their copy. */
function renaming(spell: AnySpell): Record<string, unknown> {
  if (!isWorldSpell(spell) || spell.system.key) return {};
  const identity = spellIdentity(spell);
  const known = allActors().some((actor) => spellsOf(actor).some((copy) => spellIdentity(copy) === identity));
  return known ? { "system.key": spellKey(spell) } : {};
}

/**
 * A spell whose effects are edited by hand is the table's. One of the world's that was renamed before its first such
 * edit was only a pattern, and becomes a spell of its own.
 */
export function noteRewriting(item: Item, changes: { name?: string }): void {
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  if (!isSpell(item) || item.pack || lastSource(changes) || flagOf(changes, "imported")) return;
  const name = changes.name ?? item.name;
  const effects: unknown = getProperty(changes, "system.effects");
  const rewritten =
    Array.isArray(effects) && fingerprint("effects", effects) !== fingerprint("effects", item.system.effects);
  const update = {
    ...(name !== item.name && renaming(item)),
    ...(rewritten && rewriting(item, name, effects as SpellEffect[])),
  };
  for (const [path, value] of Object.entries(update))
    if (!hasProperty(changes, path)) setProperty(changes, path, value);
}
