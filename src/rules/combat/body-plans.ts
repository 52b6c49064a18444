import { sum } from "../core/numbers.ts";
import { isOneOf } from "../core/records.ts";

const VITAL_KINDS = ["head", "chest", "abdomen"] as const;
export const PART_KINDS = [...VITAL_KINDS, "arm", "leg", "wing", "tail"] as const;
/** What a part is for, which decides what a wound there does and which armour fits it. */
export type PartKind = (typeof PART_KINDS)[number];

export const SHARES = ["twoFifths", "third", "quarter", "fifth", "sixth"] as const;
export type Share = (typeof SHARES)[number];

const SIXTIETHS: Record<Share, number> = { twoFifths: 24, third: 20, quarter: 15, fifth: 12, sixth: 10 };

export const LOCATION_DIE = 20;
/** Spells use the missile column. */
export type Reach = "melee" | "missile";

export interface BodyPart {
  id: string;
  /** A GM's own word for it. Where empty, the id is translated. */
  name: string;
  kind: PartKind;
  /** Of total hit points. */
  share: Share;
  /** How many faces of the d20 strike it in melee. The parts take their faces in order, from 1 up. */
  melee: number;
  missile: number;
  /** Hide or shell on this part alone. */
  armor: number;
}

export const BODY_PLAN_IDS = [
  "humanoid",
  "fourLegged",
  "sixLimbed",
  "winged",
  "serpent",
  "none",
  "tailed",
  "fourArmed",
  "fourHanded",
  "sixLegged",
  "sixLimbedTailed",
  "eightLimbed",
  "barrel",
  "wingedTailed",
] as const;
export type BodyPlanId = (typeof BODY_PLAN_IDS)[number];

/** One of ours by id, or a GM's own list of parts. */
export type BodyPlan = BodyPlanId | readonly BodyPart[];

function part(id: string, kind: PartKind, share: Share, melee: number, missile = melee): BodyPart {
  return { id, name: "", kind, share, melee, missile, armor: 0 };
}

function pair(suffix: string, kind: PartKind, share: Share, melee: number, missile = melee): BodyPart[] {
  return ["right", "left"].map((side) => part(side + suffix, kind, share, melee, missile));
}

export const BODY_PLANS: Readonly<Record<BodyPlanId, readonly BodyPart[]>> = {
  humanoid: [
    ...pair("Leg", "leg", "third", 4, 3),
    part("abdomen", "abdomen", "third", 3, 4),
    part("chest", "chest", "twoFifths", 1, 5),
    ...pair("Arm", "arm", "quarter", 3, 2),
    part("head", "head", "third", 2, 1),
  ],
  fourLegged: [
    ...pair("HindLeg", "leg", "quarter", 2),
    part("hindquarters", "abdomen", "twoFifths", 3, 5),
    part("forequarters", "chest", "twoFifths", 3, 5),
    ...pair("Foreleg", "leg", "quarter", 3, 2),
    part("head", "head", "third", 4, 2),
  ],
  sixLimbed: [
    ...pair("HindLeg", "leg", "quarter", 2, 1),
    part("hindquarters", "abdomen", "twoFifths", 2, 4),
    part("forequarters", "abdomen", "twoFifths", 2, 4),
    ...pair("Foreleg", "leg", "quarter", 2, 1),
    part("chest", "chest", "twoFifths", 2, 5),
    ...pair("Arm", "arm", "quarter", 2, 1),
    part("head", "head", "third", 2, 1),
  ],
  winged: [
    ...pair("Leg", "leg", "third", 3),
    part("abdomen", "abdomen", "third", 3),
    part("chest", "chest", "twoFifths", 1),
    ...pair("Wing", "wing", "fifth", 2),
    ...pair("Arm", "arm", "quarter", 2),
    part("head", "head", "third", 2),
  ],
  serpent: [part("tail", "tail", "third", 6), part("body", "chest", "twoFifths", 8), part("head", "head", "third", 6)],
  none: [],
  tailed: [
    part("tail", "tail", "quarter", 2, 1),
    ...pair("Leg", "leg", "third", 3),
    part("abdomen", "abdomen", "third", 2, 3),
    part("chest", "chest", "twoFifths", 2, 5),
    ...pair("Arm", "arm", "quarter", 3, 2),
    part("head", "head", "third", 2, 1),
  ],
  fourArmed: [
    part("tail", "tail", "fifth", 1),
    ...pair("Leg", "leg", "third", 3, 2),
    part("abdomen", "abdomen", "third", 2, 4),
    part("chest", "chest", "twoFifths", 1, 5),
    ...pair("Arm", "arm", "quarter", 2, 1),
    ...pair("LowerArm", "arm", "fifth", 2, 1),
    part("head", "head", "third", 2),
  ],
  fourHanded: [
    part("abdomen", "abdomen", "third", 3, 4),
    part("chest", "chest", "twoFifths", 3, 6),
    ...pair("Arm", "arm", "quarter", 3, 2),
    ...pair("LowerArm", "arm", "quarter", 3, 2),
    part("head", "head", "third", 2),
  ],
  sixLegged: [
    ...pair("HindLeg", "leg", "quarter", 2, 1),
    part("hindquarters", "abdomen", "twoFifths", 2, 6),
    ...pair("MiddleLeg", "leg", "quarter", 2, 1),
    part("forequarters", "chest", "twoFifths", 3, 6),
    ...pair("Foreleg", "leg", "quarter", 2, 1),
    part("head", "head", "third", 3, 2),
  ],
  sixLimbedTailed: [
    part("tail", "tail", "quarter", 2, 1),
    ...pair("HindLeg", "leg", "quarter", 1),
    part("hindquarters", "abdomen", "twoFifths", 2, 4),
    part("forequarters", "abdomen", "twoFifths", 2, 4),
    ...pair("Foreleg", "leg", "quarter", 2, 1),
    part("chest", "chest", "twoFifths", 2, 4),
    ...pair("Arm", "arm", "quarter", 2, 1),
    part("head", "head", "third", 2, 1),
  ],
  eightLimbed: [
    ...pair("HindLeg", "leg", "quarter", 1),
    ...pair("Foreleg", "leg", "quarter", 2, 1),
    part("abdomen", "abdomen", "third", 2, 5),
    part("chest", "chest", "twoFifths", 2, 5),
    ...pair("Arm", "arm", "quarter", 2, 1),
    ...pair("LowerArm", "arm", "quarter", 2, 1),
    part("head", "head", "third", 2),
  ],
  barrel: [
    ...pair("HindLeg", "leg", "quarter", 1),
    ...pair("Foreleg", "leg", "quarter", 2, 1),
    part("underside", "abdomen", "twoFifths", 2, 4),
    ...pair("Arm", "arm", "quarter", 2, 1),
    ...pair("LowerArm", "arm", "quarter", 2, 1),
    { ...part("carapace", "chest", "twoFifths", 4, 8), armor: 2 },
  ],
  wingedTailed: [
    part("tail", "tail", "fifth", 2, 1),
    ...pair("Leg", "leg", "third", 2),
    part("abdomen", "abdomen", "third", 2),
    part("chest", "chest", "twoFifths", 2, 4),
    ...pair("Wing", "wing", "fifth", 2, 3),
    ...pair("Arm", "arm", "quarter", 2, 1),
    part("head", "head", "third", 2, 1),
  ],
};

export function partsOf(plan: BodyPlan): readonly BodyPart[] {
  if (typeof plan !== "string") return plan;
  if (!isOneOf(BODY_PLAN_IDS, plan)) throw new RangeError(`Not a body plan: ${String(plan)}`);
  return BODY_PLANS[plan];
}

export function isVital({ kind }: Pick<BodyPart, "kind">): boolean {
  return isOneOf(VITAL_KINDS, kind);
}

/** Whether a body that has parts gives one of them a face of the d20, in both columns. */
export function canBeHit(parts: readonly BodyPart[]): boolean {
  return parts.length === 0 || (parts.some(({ melee }) => melee > 0) && parts.some(({ missile }) => missile > 0));
}

export interface HitLocation extends BodyPart {
  hitPoints: number;
  /** The d20 rolls that strike it. `to` is below `from` where none does. */
  rolls: Record<Reach, { from: number; to: number }>;
}

/** A part's share is taken of the total raised to a multiple of 3, and rounds up. With no total there is no body. */
export function hitLocations(plan: BodyPlan, totalHitPoints: number): HitLocation[] {
  const parts = totalHitPoints > 0 ? partsOf(plan) : [];
  const raised = Math.max(1, Math.ceil(totalHitPoints / 3)) * 3;
  const [melee, missile] = [faceCounter(parts, "melee"), faceCounter(parts, "missile")];
  return parts.map((each) => ({
    ...each,
    hitPoints: Math.ceil((raised * SIXTIETHS[each.share]) / 60),
    rolls: { melee: melee(each), missile: missile(each) },
  }));
}

/** Deals the die's faces out to one part after another, in proportion where a GM's figures don't add up to 20. */
function faceCounter(parts: readonly BodyPart[], reach: Reach): (next: BodyPart) => { from: number; to: number } {
  const total = sum(parts.map((each) => each[reach])) || 1;
  let dealt = 0;
  const lastFace = (): number => Math.round((dealt * LOCATION_DIE) / total);
  return (next) => {
    const from = lastFace() + 1;
    dealt += next[reach];
    return { from, to: lastFace() };
  };
}

/** The id of the location that a d20 strikes; empty for a body with none. */
export function locationAt(locations: readonly HitLocation[], roll: number, reach: Reach): string {
  return locations.find(({ rolls }) => roll >= rolls[reach].from && roll <= rolls[reach].to)?.id ?? "";
}
