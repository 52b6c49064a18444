import { CHARACTERISTICS } from "../../core/characteristics.ts";
import { recordOf } from "../../core/records.ts";
import { SPECIES } from "../../species/species.ts";
import { afterAgeing, fatalLoss, yearsPastPrime, type AgeingStat } from "../ageing.ts";
import { NO_CALLING, type Calling } from "./calling.ts";
import type { Catalogue, CreationDraft } from "./draft.ts";
import { Findings, type Budget } from "./findings.ts";
import { reviewKit, type Kit } from "./kit.ts";
import { reviewPriest } from "./priest.ts";
import { statRange, type Stats, diceSetOf } from "./roll-characteristics.ts";
import { openSkills, spendPoints, type Spending } from "./skill-points.ts";
import { reviewSorcerer } from "./sorcerer.ts";
import { AGES, powForMagic, powWithLeftovers } from "./years.ts";

/** The character that a draft describes. It is legal if the findings hold no problem. */
export interface Review extends Spending {
  findings: Findings;
  rolled: Stats;
  /** After the years have given POW and ageing has taken its share. */
  stats: Stats;
  age: number;
  pow: Budget;
  calling: Calling;
  years: AgeingStat[][];
  kit: Kit;
}

function reviewYears(draft: CreationDraft, rolled: Stats, age: number, findings: Findings): AgeingStat[][] {
  const years = draft.ageing.slice(0, yearsPastPrime(age));
  const stat = fatalLoss(rolled, years.flat());
  if (years.length < yearsPastPrime(age)) findings.problem("ageing", "ageing", "ageingUnrolled");
  else if (stat) findings.problem("ageing", "ageing", "diesOfAge", { stat });
  return years;
}

export function reviewDraft(draft: CreationDraft, catalogue: Catalogue): Review {
  const findings = new Findings();
  const { path } = draft;
  const rolled = recordOf(CHARACTERISTICS, (stat) =>
    findings.whole("characteristics", `stats.${stat}`, draft.stats[stat], statRange(diceSetOf(draft), stat)),
  );
  if (!draft.name.trim()) findings.problem("attributes", "name", "noName");
  const age = findings.whole("bonuses", "age", draft.age, AGES);
  if (path !== "none" && powForMagic(age) === 0) findings.warn("bonuses", "age", "tooYoung");
  const years = reviewYears(draft, rolled, age, findings);
  const { noMagic } = SPECIES[draft.species];
  if (noMagic && path !== "none") findings.problem("attributes", "path", "speciesWithoutMagic");
  const reviewCalling = { none: () => NO_CALLING, temple: reviewPriest, rune: reviewSorcerer }[noMagic ? "none" : path];
  const calling = reviewCalling(draft, catalogue, { rolled, age, findings });
  const stats = {
    ...afterAgeing(rolled, years.flat()),
    pow: path === "none" ? rolled.pow : powWithLeftovers(rolled.pow, age, calling.spent),
    mag: Math.max(rolled.mag, calling.earnedBonus),
  };
  const spending = spendPoints(
    draft,
    [...calling.skills, ...openSkills(draft, stats, catalogue.weapons)],
    rolled,
    age,
    findings,
  );
  const kit = reviewKit(draft, catalogue, spending.skills, findings);
  const pow = { spent: calling.spent, total: path === "none" ? 0 : powForMagic(age) };
  return { findings, rolled, stats, age, pow, calling, years, kit, ...spending };
}
