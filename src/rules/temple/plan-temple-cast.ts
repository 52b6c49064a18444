import type { Characteristic } from "../core/characteristics.ts";
import type { HouseRules } from "../core/house-rules.ts";
import type { Note, Worked } from "../core/note.ts";
import { numberOrZero, sum } from "../core/numbers.ts";
import { recordOf, isOneOf } from "../core/records.ts";
import { MANIPULATIONS, type Manipulation } from "../core/skills.ts";
import { readModifier } from "../core/typed-modifier.ts";
import { PLAIN_POWER } from "../effects/spell-effect.ts";
import {
  checkTargets,
  farthestOf,
  priceCast,
  readPoints,
  type CastPlan,
  type CastSituation,
  type Objections,
} from "../magic/cast-plan.ts";
import type { Zone } from "../magic/zones.ts";
import { ownDurationUnit, rangePointsFor, templeDuration, templeRange } from "./manipulation.ts";
import { leastIntensity, type TempleSpell } from "./temple-spell.ts";

export type TempleChoices = Record<Manipulation, number>;

export interface TempleCast extends CastSituation {
  caster: {
    magicBonus: number;
    magicPoints: number;
    /** MP in items, which pay for the spell and do nothing else. */
    storedPoints?: number;
    skills?: Partial<Record<Manipulation, number>>;
  } & Partial<Record<Characteristic, number>>;
  spell: { skill: number } & Partial<TempleSpell>;
  choices?: Partial<TempleChoices>;
}

const POINTS_PER_RANK = 5;

export function planTempleCast(given: TempleCast, houseRules?: Partial<HouseRules> | null): CastPlan {
  const [cast, house] = [withDefaults(given), houseRules ?? {}];
  const { caster, spell, zone } = cast;
  const objections: Objections = { refusals: [], warnings: [] };
  const choices = readChoices(cast, objections.refusals);
  const points = sum(Object.values(choices));
  const { cost, working: zoneWorking } = priceCast(points, caster, zone, objections);
  checkBonus(house.capAfterLand ? cost : points, caster.magicBonus, objections.refusals);
  const { limitedBy, ...chance } = lowestSkill(cast, choices, objections.refusals);
  const ownCost = Math.max(0, cost - numberOrZero(caster.storedPoints));
  const attack = attackValue(cast, choices, caster.magicPoints - (house.resistAfterPaying ? ownCost : 0));
  const delay = spell.ritualMinutes ? 0 : Math.floor(points / POINTS_PER_RANK);
  const unit = ownDurationUnit(spell.qualifiers);
  const reach = reachOf(spell, choices);
  checkTargets(spell.reach === "self" ? [] : cast.targets, reach, objections);
  return {
    ...PLAIN_POWER,
    ...reach,
    ...objections,
    chance: chance.value,
    limitedBy,
    points,
    cost,
    costs: templeCosts(cost),
    delay,
    ...(!!spell.ritualMinutes && { ritualMinutes: spell.ritualMinutes }),
    durationSeconds: spell.instant ? 0 : templeDuration(choices.duration, unit),
    permanent: false,
    levels: { intensity: choices.intensity },
    attack: attack.value,
    resistedBy: spell.resistedBy ?? "",
    hit: null,
    working: {
      chance: chance.working,
      cost: [...templePointsWorking(choices), ...zoneWorking],
      delay: [spell.ritualMinutes ? { code: "ritual", minutes: spell.ritualMinutes } : { code: "templeDelay", points }],
      range: [{ code: `reach.${spell.reach ?? "ranged"}`, points: choices.range }],
      duration: [
        spell.instant
          ? { code: "instant" }
          : { code: unit ? "ownDuration" : "templeDuration", points: choices.duration },
      ],
      ...(spell.resistedBy && { attack: attack.working }),
    },
  };
}

/** A figure that is left out, or is no number, is 0, and the cast is then refused for the want of it. */
function withDefaults({ caster, spell, ...cast }: TempleCast): TempleCast & { zone: Zone } {
  const skills = recordOf(MANIPULATIONS, (id) => numberOrZero(caster?.skills?.[id]));
  return {
    ...cast,
    caster: {
      ...caster,
      skills,
      magicBonus: numberOrZero(caster?.magicBonus),
      magicPoints: numberOrZero(caster?.magicPoints),
    },
    spell: { ...spell, skill: numberOrZero(spell?.skill), basicCost: numberOrZero(spell?.basicCost) },
    choices: cast.choices ?? {},
    targets: cast.targets ?? [],
    zone: cast.zone ?? "normal",
  };
}

/** The Range and Multispell that these targets call for. */
export function choicesForTargets(
  spell: Partial<TempleSpell>,
  targets: NonNullable<CastSituation["targets"]>,
): Pick<TempleChoices, "range" | "multispell"> {
  return {
    /* An area is centred on the first target. */
    range: rangePointsFor(farthestOf(spell.areaPerIntensity ? targets.slice(0, 1) : targets), spell.reach),
    multispell: takesMultispell(spell) ? Math.max(0, targets.length - 1) : 0,
  };
}

/** The manipulations that this spell can take. */
export function manipulationsOf(spell: Partial<TempleSpell>): Manipulation[] {
  const open = {
    intensity: true,
    duration: !spell.instant,
    range: spell.reach !== "touch" && spell.reach !== "self",
    multispell: takesMultispell(spell),
  };
  return MANIPULATIONS.filter((id) => open[id]);
}

function takesMultispell(spell: Partial<TempleSpell>): boolean {
  return spell.reach !== "self" && spell.reach !== "meters" && !spell.areaPerIntensity;
}

function readChoices({ spell, choices: wanted = {} }: TempleCast, refusals: Note[]): TempleChoices {
  const least = leastIntensity(spell);
  const given = { ...wanted, intensity: wanted.intensity === undefined ? least : wanted.intensity };
  const choices = recordOf(MANIPULATIONS, (id) => readPoints(given[id], id, refusals));
  if (choices.intensity < least && choices.intensity === given.intensity)
    refusals.push({ code: "belowBasicCost", least });
  for (const name of Object.keys(wanted))
    if (!isOneOf(MANIPULATIONS, name)) refusals.push({ code: "unknownOption", name });
  const open = manipulationsOf(spell);
  for (const id of MANIPULATIONS)
    if (id !== "intensity" && choices[id] > 0 && !open.includes(id)) refusals.push({ code: `takesNo.${id}` });
  return choices;
}

function checkBonus(points: number, bonus: number, refusals: Note[]): void {
  if (bonus < 1) refusals.push({ code: "noMagicBonus" });
  else if (points > bonus) refusals.push({ code: "aboveBonus", points, bonus });
}

/** Besides the spell's own: Intensity above 1, and any other manipulation that MP go into. */
export function skillsThatCount(choices: Partial<TempleChoices>): Manipulation[] {
  return MANIPULATIONS.filter((id) => (choices[id] ?? 0) > (id === "intensity" ? 1 : 0));
}

function lowestSkill(cast: TempleCast, choices: TempleChoices, refusals: Note[]): Worked & { limitedBy: string } {
  const used = skillsThatCount(choices);
  const skills = [
    { skill: "spell", value: cast.spell.skill },
    ...used.map((skill) => ({ skill, value: cast.caster.skills?.[skill] ?? 0 })),
  ];
  const lowest = skills.reduce((a, b) => (b.value < a.value ? b : a));
  const modifier = readModifier(cast.modifier, refusals);
  const value = lowest.value >= 1 ? Math.max(0, Math.floor(lowest.value + modifier)) : 0;
  if (value < 1) refusals.push(lowest.value >= 1 ? { code: "noChance" } : { code: "unlearned", skill: lowest.skill });
  const working: Note[] = skills.map((entry) => ({ code: entry === lowest ? "lowestSkill" : "skill", ...entry }));
  if (modifier) working.push({ code: "modifier", value: modifier });
  return { value, working, limitedBy: lowest.skill };
}

function attackValue({ caster, spell }: TempleCast, choices: TempleChoices, magicPoints: number): Worked {
  const stat = spell.attackWith;
  if (stat === "intensity") return { value: choices.intensity, working: [{ code: "attackWithIntensity" }] };
  const own = Object.entries(caster).find(([id]) => id === stat)?.[1];
  if (stat && typeof own === "number") return { value: own, working: [{ code: "attackWith", stat }] };
  const pow = caster.pow ?? magicPoints;
  return {
    value: Math.max(0, Math.min(pow, magicPoints)),
    working: [{ code: "lowerOfPowAndMp", pow, mp: magicPoints }],
  };
}

function reachOf(
  spell: Partial<TempleSpell>,
  choices: TempleChoices,
): Pick<CastPlan, "rangeMeters" | "areaMeters" | "maxTargets"> {
  const meters = templeRange(choices.range, spell.reach);
  if (spell.reach === "meters") return { rangeMeters: 0, areaMeters: meters, maxTargets: null };
  const areaMeters = (spell.areaPerIntensity ?? 0) * choices.intensity;
  return { rangeMeters: meters, areaMeters, maxTargets: areaMeters ? null : 1 + choices.multispell };
}

export function templeCosts(cost: number): CastPlan["costs"] {
  return { critical: 1, special: cost, success: cost, failure: 1, fumble: cost };
}

export function templePointsWorking(choices: TempleChoices): Note[] {
  return MANIPULATIONS.filter((skill) => choices[skill] > 0).map((skill) => ({
    code: "pointsIn",
    skill,
    points: choices[skill],
  }));
}
