import { awaitsApproval } from "../../data/sorcery/sorcerer.ts";
import { storedSystem } from "../../foundry/documents.ts";
import { flagOf } from "../../foundry/flags.ts";
import { packId } from "../../foundry/packs.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import {
  type SpellData,
  fieldsFromSource,
  fingerprintText,
  fingerprintsOf,
  changedFields,
  readFingerprints,
} from "../../rules/magic/spell-fingerprints.ts";
import { spellKey } from "../actor/item-copies.ts";

// A spell's source is the world's spell with the same key, or else the compendium's. Every sheet keeps a whole copy.

export type AnySpell = Item & (Item.OfType<"spell"> | Item.OfType<"runeSpell">);

const PACKS = { spell: "temple-spells", runeSpell: "rune-spells" } as const;
const SOURCE = `flags.${SYSTEM_ID}.source`;

export function isSpell(item: Item): item is AnySpell {
  return item.type in PACKS;
}

export function isWorldSpell(item: Item): item is AnySpell {
  return isSpell(item) && !item.parent && !item.pack;
}

export function spellsOf({ itemTypes }: Actor): AnySpell[] {
  return [...itemTypes.spell, ...itemTypes.runeSpell] as AnySpell[];
}

export function spellIdentity(spell: AnySpell, key = spellKey(spell)): string {
  return `${spell.type}.${key}`;
}

export function spellData(spell: AnySpell): SpellData {
  return { name: spell._source.name, img: spell._source.img, system: storedSystem(spell) };
}

/** By identity, whoever may see them. An invention that waits for approval is nobody's source. */
export function worldSpells(): Map<string, AnySpell> {
  const approved = game.items.contents.flatMap((item: Item) => (isSpell(item) && !awaitsApproval(item) ? [item] : []));
  return new Map(approved.map((spell) => [spellIdentity(spell), spell]));
}

function packEntry({ type }: AnySpell, key: string): { pack: ReturnType<typeof game.packs.get>; id: string } {
  const name = PACKS[type];
  return { pack: game.packs.get(`${SYSTEM_ID}.${name}`), id: packId(name, key) };
}

/** The compendium's index entry for a spell of this type and key. */
export function packedIndex(spell: AnySpell, key = spellKey(spell)): { name?: string } | undefined {
  const { pack, id } = packEntry(spell, key);
  return pack?.index.get(id);
}

/** Adds the fingerprints to the index of a spell's compendium, which costs far less than loading its spells. */
export async function indexFingerprints(spell: AnySpell): Promise<void> {
  await packEntry(spell, "").pack?.getIndex({ fields: [SOURCE] } as object);
}

export async function packedSource(spell: AnySpell): Promise<AnySpell | undefined> {
  const { pack, id } = packEntry(spell, spellKey(spell));
  return pack?.index.has(id) ? (((await pack.getDocument(id)) as AnySpell | null) ?? undefined) : undefined;
}

/** The fingerprints of the source as a spell last saw it; none for one from before they were kept. */
export function lastSource(spell: object | undefined): string | undefined {
  const text = flagOf(spell, "source");
  return typeof text === "string" ? text : undefined;
}

/** The update that gives a spell its source's fields, except those to keep. */
export function updateFromSource(spell: AnySpell, source: AnySpell, keep: readonly string[]): Record<string, unknown> {
  const data = spellData(source);
  const update = structuredClone(fieldsFromSource(spellData(spell), data, keep));
  const fingerprints = fingerprintText(fingerprintsOf(data));
  if (Object.keys(update).length === 0 && fingerprints === lastSource(spell)) return {};
  return { ...update, [SOURCE]: fingerprints };
}

/** An actor who gains the compendium's spell gets the world's in its place, in the same write. */
export function startFromWorldSpell(item: Item): void {
  if (!isSpell(item) || !item.actor || item.pack) return;
  const source = worldSpells().get(spellIdentity(item));
  if (!source) return;
  const [own, seen] = [spellData(item), lastSource(item)];
  const changed = changedFields(own, seen ? readFingerprints(seen) : fingerprintsOf(spellData(source)));
  item.updateSource(updateFromSource(item, source, changed));
}
