import type { RollDie } from "../../core/dice.ts";
import { isOneOf } from "../../core/records.ts";
import { bonusCeiling, effectiveMagicBonus, isMagician, spellLesson } from "../../temple/magic-bonus.ts";
import { teaches } from "../../temple/temple-spell.ts";
import { TEMPLES } from "../../temple/temples.ts";
import { magicSkill, NO_CALLING, reviewPow, type Applicant, type Calling } from "./calling.ts";
import type { Catalogue, CreationDraft } from "./draft.ts";
import { pickSome } from "./pick.ts";
import type { Stats } from "./roll-characteristics.ts";
import { experienceBlocks, powForMagic, powWithLeftovers } from "./years.ts";

function startingBonus({ mag, int, pow }: Stats, age: number, spells: number): number {
  const ceiling = bonusCeiling(int, powWithLeftovers(pow, age, spells));
  return Math.max(mag, Math.min(mag + experienceBlocks(age), ceiling));
}

export function reviewPriest(
  draft: CreationDraft,
  catalogue: Catalogue,
  { rolled, age, findings }: Applicant,
): Calling {
  if (!isMagician(rolled.mag, rolled.int, rolled.pow)) findings.problem("attributes", "path", "noMagician");
  if (!isOneOf(TEMPLES, draft.temple)) findings.problem("attributes", "temple", "noTemple");
  const spells = catalogue.spells.filter(({ key }) => draft.spells.includes(key));
  const earnedBonus = startingBonus(rolled, age, spells.length);
  const bonus = effectiveMagicBonus(earnedBonus, rolled.int, powWithLeftovers(rolled.pow, age, spells.length));
  for (const spell of spells) {
    const field = `spells.${spell.key}`;
    if (!teaches(draft.temple, spell)) findings.problem("skills", field, "notTaught");
    else if (spell.basicCost > bonus) findings.warn("skills", field, "aboveBonus", { cost: spell.basicCost, bonus });
  }
  if (spells.length === 0) findings.warn("skills", "spells", "noSpells");
  reviewPow("spells", rolled.pow, age, spells.length, findings);
  const skills = spells.map(({ key, basicCost }) => magicSkill("spell", key, spellLesson(basicCost, rolled.int).skill));
  return { ...NO_CALLING, spent: spells.length, earnedBonus, skills };
}

/** More spells that the priest could cast, at random; first those whose effects the system knows. */
export function pickSpells(
  { temple, spells }: Pick<CreationDraft, "temple" | "spells">,
  catalogue: Catalogue,
  { rolled, age }: Pick<Applicant, "rolled" | "age">,
  count: number,
  rollDie: RollDie,
): string[] {
  const bonus = effectiveMagicBonus(startingBonus(rolled, age, powForMagic(age)), rolled.int, rolled.pow);
  const castable = catalogue.spells.filter(
    (spell) => teaches(temple, spell) && spell.basicCost <= bonus && !spells.includes(spell.key),
  );
  return pickSome(castable, castable.length, rollDie)
    .sort((a, b) => Number(b.automated) - Number(a.automated))
    .slice(0, count)
    .map(({ key }) => key);
}
