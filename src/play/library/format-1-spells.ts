import {
  type Fingerprints,
  definitionFields,
  fingerprintsOf,
  changedFields,
} from "../../rules/magic/spell-fingerprints.ts";
import { spellKey } from "../actor/item-copies.ts";
import { FORMAT_1_FINGERPRINTS } from "./format-1-fingerprints.ts";
import { lastImport } from "./imported.ts";
import { ownChanges } from "./own-changes.ts";
import { separation } from "./spell-keys.ts";
import { type AnySpell, spellData, updateFromSource } from "./spell-source.ts";

// Spells of format 1 carry no fingerprints, so they are compared with what that release shipped or imported.

function shippedFingerprints(spell: AnySpell): Fingerprints | undefined {
  const { fields, spells } = FORMAT_1_FINGERPRINTS[spell.type];
  const row = Object.hasOwn(spells, spellKey(spell)) ? spells[spellKey(spell)]?.split(" ") : undefined;
  return row && Object.fromEntries(fields.map((field, at) => [field, row[at] ?? ""]));
}

/** The first update of a spell with no fingerprints. It keeps every edit and every import. */
export function firstUpdate(spell: AnySpell, source: AnySpell): Record<string, unknown> {
  const own = spellData(spell);
  const everything = Object.keys(definitionFields(own));
  const [shipped, imported] = [shippedFingerprints(spell), lastImport<object>(spell)];
  if (spell.actor && imported && !source.pack) {
    const { name = "", img = "" } = shipped ?? fingerprintsOf(spellData(source));
    const given = { ...fingerprintsOf({ ...own, system: imported }), name, img };
    return updateFromSource(spell, source, changedFields(own, given));
  }
  if (!shipped) return updateFromSource(spell, source, everything);
  const changed = changedFields(own, shipped);
  if (changed.includes("effects")) {
    const rewritten = !imported && ownChanges(spell, source).includes("effects");
    if (rewritten && !spell.actor && changed.includes("name"))
      return { ...separation(spell), "system.origin": "table" };
    // Its reach, resistance and the rest were right for its own effects, and may not be for the new ones.
    return { ...updateFromSource(spell, source, everything), ...(rewritten && { "system.origin": "table" }) };
  }
  const stated = everything.filter((field) => field !== "effects" && field !== "img");
  return updateFromSource(spell, source, imported ? [...stated, ...changed] : changed);
}
