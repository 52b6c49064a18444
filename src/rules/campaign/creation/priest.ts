import { isOneOf } from "../../core/numbers.ts";
import { bonusCeiling, effectiveMagicBonus, isMagician, spellLesson } from "../../temple/magic-bonus.ts";
import { teaches } from "../../temple/temple-spell.ts";
import { TEMPLES } from "../../temple/temples.ts";
import { NO_CALLING, type Calling } from "./calling.ts";
import type { Catalogue, CreationDraft } from "./draft.ts";
import type { Findings } from "./findings.ts";
import type { Stats } from "./roll-characteristics.ts";
import type { OpenSkill } from "./skill-points.ts";
import { experienceBlocks, powForMagic, powWithLeftovers } from "./years.ts";

export function startingBonus({ mag, int, pow }: Stats, age: number, spells: number): number {
  const ceiling = bonusCeiling(int, powWithLeftovers(pow, age, spells));
  return Math.max(mag, Math.min(mag + experienceBlocks(age), ceiling));
}

export function reviewPriest(
  draft: CreationDraft,
  catalogue: Catalogue,
  rolled: Stats,
  age: number,
  findings: Findings,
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
  const over = spells.length - powForMagic(age);
  if (over > 0) findings.problem("skills", "spells", "overspentPow", { over });
  else if (spells.length === 0) findings.warn("skills", "spells", "noSpells");
  const skills = spells.map(({ key, basicCost }): OpenSkill => ({
    id: `spell-${key}`,
    kind: "spell",
    key,
    category: "magic",
    base: spellLesson(basicCost, rolled.int).skill,
    modifier: 0,
  }));
  return { ...NO_CALLING, spent: spells.length, earnedBonus, skills };
}
