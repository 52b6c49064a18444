import { storedSystem, updateOperation, creation } from "../../foundry/documents.ts";
import { flagOf } from "../../foundry/flags.ts";
import { iconPath, SYSTEM_ID } from "../../foundry/system.ts";
import type { Operation } from "../../foundry/v14.ts";
import { t } from "../../foundry/words.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import { slug } from "../../rules/core/slug.ts";
import { hasStandIn } from "../../rules/effects/spell-effect.ts";
import { fingerprint } from "../../rules/magic/spell-fingerprints.ts";
import { templeSpellPicture } from "../../rules/pictures/spell-pictures.ts";
import type { TempleSpell } from "../../rules/temple/temple-spell.ts";
import type { ParsedSpell } from "../../rules/text/parse-spell-list.ts";
import { PLAIN_SPELL } from "../../rules/text/plain-spell.ts";
import { type PackedDefinition, definitionOf, pastedDefinition } from "../../rules/text/spell-definition.ts";
import { spellKey } from "../actor/item-copies.ts";
import { write } from "../engine/writer.ts";
import { worldItems, keyNamed } from "./catalogue.ts";
import { copiesUpdated } from "./follow-sources.ts";
import { type ImportStatus, lastImport, importFolder, importFlags } from "./imported.ts";
import { lastSource } from "./spell-source.ts";

type Spell = Item & Item.OfType<"spell">;

/** A pasted spell, with whatever the GM has put right in the preview. */
export interface PastedSpell {
  spell: ParsedSpell;
  name?: string;
  corrections?: Partial<TempleSpell>;
}

export interface SpellImport {
  name: string;
  img: string;
  status: ImportStatus;
  definition: TempleSpell;
  /** What becomes of our stand-in, if the compendium's spell has one. */
  standIn: "stays" | "replaced" | undefined;
  packed: Spell | undefined;
  inWorld: Spell | undefined;
}

function packedDefinition(spell: Spell): PackedDefinition {
  const confirmed = flagOf(spell, "confirmed");
  return { ...definitionOf(spell.system.toObject()), confirmed: Array.isArray(confirmed) ? confirmed.map(String) : [] };
}

/** The fields that a paste gives the world's spell. One that is neither the compendium's nor an import's is the GM's. */
function unedited({
  definition,
  packed,
  inWorld,
}: Pick<SpellImport, "definition" | "packed" | "inWorld">): Partial<TempleSpell> {
  if (!inWorld) return definition;
  const givens = [lastImport<TempleSpell>(inWorld), packed?.system.toObject() ?? PLAIN_SPELL];
  const holds = (field: string, spell: object | undefined): boolean =>
    !!spell &&
    fingerprint(field, foundry.utils.getProperty(spell, field)) ===
      fingerprint(field, foundry.utils.getProperty(storedSystem(inWorld), field));
  const isFree = (field: string): boolean => givens.some((given) => holds(field, given));
  // Who wrote a spell goes with its effects.
  return Object.fromEntries(
    Object.entries(definition).filter(([field]) => isFree(field === "origin" ? "effects" : field)),
  );
}

export function planSpellImport(pasted: readonly PastedSpell[], compendium: readonly Spell[]): SpellImport[] {
  const byKey = (spells: readonly Spell[]): Map<string, Spell> =>
    new Map(spells.map((spell) => [spellKey(spell), spell]));
  const [packs, world] = [byKey(compendium), byKey(worldItems("spell"))];
  return pasted.map(({ spell, name = spell.name, corrections }) => {
    const key = keyNamed(name, world) ?? keyNamed(name, packs) ?? slug(name);
    const [packed, inWorld] = [packs.get(key), world.get(key)];
    const original = packed && packedDefinition(packed);
    const earlier = lastImport<TempleSpell>(inWorld);
    const definition = { ...pastedDefinition(spell, original, earlier), ...corrections, key };
    const same = JSON.stringify(definition) === JSON.stringify(earlier ?? (original && definitionOf(original)));
    const status = same ? "unchanged" : inWorld ? "updates" : packed ? "fills" : "new";
    const stored = inWorld?.system.toObject() ?? original;
    const result = { ...definition, ...stored, ...(!same && unedited({ definition, packed, inWorld })) };
    const standIn = hasStandIn(result) ? "stays" : stored && hasStandIn(stored) ? "replaced" : undefined;
    const known = inWorld ?? packed;
    return {
      name: known?.name ?? name,
      img: known?.img ?? iconPath(templeSpellPicture(definition)),
      status,
      definition,
      standIn,
      packed,
      inWorld,
    };
  });
}

function operationsOf(plans: readonly SpellImport[]): Operation[] {
  const folder = importFolder("Item", t("Import.spells.folder"));
  const created = new Map(
    plans.filter(({ status }) => status === "new" || status === "fills").map((plan) => [plan.definition.key, plan]),
  );
  const data = [...created.values()].map(({ name, img, definition, packed }) => {
    const _id = derivedId(`imported.spell.${definition.key}`);
    return {
      _id: game.items.has(_id) ? foundry.utils.randomID() : _id,
      name,
      img,
      type: "spell",
      folder: folder.id,
      system: definition,
      flags: { [SYSTEM_ID]: { ...importFlags(definition)[SYSTEM_ID], ...(packed && { source: lastSource(packed) }) } },
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    };
  });
  const updates = plans.flatMap((plan) =>
    plan.inWorld && plan.status === "updates"
      ? [updateOperation(plan.inWorld, { system: unedited(plan), flags: importFlags(plan.definition) })]
      : [],
  );
  return [...(data.length > 0 ? folder.operations : []), ...creation("Item", data), ...updates];
}

/** Puts the spells in the world, from where they reach everybody who knows them. */
export async function importSpells(pasted: readonly PastedSpell[], compendium: readonly Spell[]): Promise<void> {
  await write(() => operationsOf(planSpellImport(pasted, compendium)));
  await copiesUpdated();
}
