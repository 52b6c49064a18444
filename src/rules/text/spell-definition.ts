import type { TempleSpell } from "../temple/temple-spell.ts";
import type { ParsedSpell } from "./parse-spell-list.ts";
import { PLAIN_SPELL } from "./plain-spell.ts";

/** The spell as it is taught, out of anything that holds one. */
export function definitionOf(spell: TempleSpell): TempleSpell {
  return Object.fromEntries(Object.entries(spell).filter(([field]) => field in PLAIN_SPELL)) as typeof spell;
}

/** What stands for a spell that has no picture of its own. */
export function glyphOf({ list, temples: [first] }: TempleSpell): string {
  return (list === "temple" && first) || "spell";
}

/**
 * What is known of a spell once a paste is added to it. `packed` is the compendium's spell of that name, and
 * `earlier` what earlier pastes made of it. A paste changes only what it states.
 */
export function pastedDefinition(pasted: ParsedSpell, packed?: TempleSpell, earlier?: TempleSpell): TempleSpell {
  const known = earlier ?? packed;
  if (!known) return definitionOf(pasted);
  const spell = definitionOf(known);
  const { entry, cost, temples } = pasted.stated;
  // An index can be wrong where an entry's header is right.
  const headerStands = !entry && known.description !== (packed?.description ?? "");
  if (cost && !headerStands) spell.basicCost = pasted.basicCost;
  const untaught = known.temples.length === 0 && known.list !== "universal";
  if (untaught || (temples && !headerStands)) {
    spell.temples = pasted.temples;
    if (known.list !== "common") spell.list = pasted.list;
  }
  if (!pasted.text) return spell;
  const { instant, reach, qualifiers, description } = pasted;
  const facts = packed?.origin === "petersen" ? packed : PLAIN_SPELL;
  return {
    ...spell,
    instant: instant || facts.instant,
    reach: reach === "ranged" ? facts.reach : reach,
    qualifiers,
    description,
    origin: facts.origin,
    resistedBy: pasted.resistedBy || (/\bresist/i.test(pasted.text) ? "" : facts.resistedBy),
    areaPerIntensity: facts.areaPerIntensity,
    // Confirmed figures are surer than a reading of prose.
    effects: facts.effects.length > 0 && pasted.ladder.length === 0 ? facts.effects : pasted.effects,
  };
}
