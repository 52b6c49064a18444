import {
  type BodyPlanId,
  type BodyPart,
  BODY_PLANS,
  type PartKind,
  BODY_PLAN_IDS,
  type Share,
  hitLocations,
  SHARES,
  LOCATION_DIE,
} from "../combat/body-plans.ts";
import { sum } from "../core/numbers.ts";
import { slug } from "../core/slug.ts";
import { type Faces, leastArmorOf } from "./location-table.ts";
import type { ParsedActor } from "./read-stat-block.ts";
import type { ReportGuess } from "./skipped.ts";

/** A body as an actor stores it, with the armour that all its parts share left out. */
export interface PrintedBody {
  bodyPlan: BodyPlanId | "custom";
  bodyParts: BodyPart[];
  /** The plan that it is most like. */
  shape: BodyPlanId;
  /** The armour that all its parts share. */
  naturalArmor: number;
}

const KNOWN_PARTS = new Map(
  Object.values(BODY_PLANS)
    .flat()
    .map((part) => [slug(part.id), part.id]),
);
const KINDS: [RegExp, PartKind][] = [
  [/head|neck/, "head"],
  [/abd|hindq|hindbody/, "abdomen"],
  [/chest|body|thorax|foreq/, "chest"],
  [/wing/, "wing"],
  [/tail/, "tail"],
  [/leg/, "leg"],
];

/** `RH Leg` as `righthindleg`. */
function spelledOut(name: string): string {
  return slug(name)
    .replace(/^r(?!ight|ear)/, "right")
    .replace(/^l(?!eft|eg)/, "left")
    .replace(/(?:h|rear)leg/, "hindleg")
    .replace(/(?:f|front)leg/, "foreleg")
    .replace(/q(?:uarter)?$/, "quarters")
    .replace(/^abd$/, "abdomen");
}

const count = (faces: Faces | null): number | undefined => (faces ? faces.to - faces.from + 1 : undefined);

/** One of our bodies where the table is the same as it, and otherwise the table's own parts. */
export function printedBody({ name, locations, hitPoints, armorPoints }: ParsedActor, guess: ReportGuess): PrintedBody {
  const rows = locations.map((row) => ({ ...row, id: KNOWN_PARTS.get(spelledOut(row.name)) ?? "" }));
  const shared = (id: BodyPlanId): number =>
    BODY_PLANS[id].filter((part) => rows.some((row) => row.id === part.id)).length;
  const shape = BODY_PLAN_IDS.reduce((best, id) => (shared(id) > shared(best) ? id : best));
  const plan = BODY_PLANS[shape];
  const samePlan = shared(shape) === plan.length && rows.length === plan.length;
  const place = (row: (typeof rows)[number]): number =>
    row.melee?.from ?? (samePlan ? plan.findIndex(({ id }) => id === row.id) : 0);
  const leastArmor = leastArmorOf(rows);

  const ids = new Set<string>();
  const bodyParts = rows
    .toSorted((a, b) => place(a) - place(b))
    .map((row, at): BodyPart => {
      const usual = samePlan ? plan.find(({ id }) => id === row.id) : undefined;
      const known = row.id !== "" && !ids.has(row.id);
      ids.add(row.id);
      const melee = count(row.melee) ?? usual?.melee ?? 1;
      const part = {
        id: known ? row.id : `part${at}`,
        name: known ? "" : row.name,
        kind: usual?.kind ?? KINDS.find(([pattern]) => pattern.test(spelledOut(row.name)))?.[1] ?? "arm",
        melee,
        missile: count(row.missile) ?? usual?.missile ?? melee,
        armor: row.armorPoints - leastArmor,
      };
      const pointsAt = (share: Share): number => hitLocations([{ ...part, share }], hitPoints)[0]?.hitPoints ?? 0;
      const miss = (share: Share): number => Math.abs(pointsAt(share) - row.hitPoints);
      const share = SHARES.reduce((best, each) => (miss(each) < miss(best) ? each : best), usual?.share ?? "third");
      if (miss(share) > 0) guess("locationPoints", row.name, String(pointsAt(share)));
      return { ...part, share };
    });
  if (sum(bodyParts.map(({ melee }) => melee)) !== LOCATION_DIE) guess("locationRolls", name);

  const figures = (parts: readonly BodyPart[]): string =>
    parts.map(({ id, share, melee, missile, armor }) => [id, share, melee, missile, armor]).join();
  return figures(bodyParts) === figures(plan)
    ? { bodyPlan: shape, bodyParts: [], shape, naturalArmor: armorPoints }
    : { bodyPlan: "custom", bodyParts, shape, naturalArmor: armorPoints };
}

/** One of our bodies, with the armour that the text gives each of its parts. The last word on a part stands. */
export function armoredBody(shape: BodyPlanId, { armorByPart, armorPoints }: ParsedActor): PrintedBody {
  const plan = BODY_PLANS[shape];
  const pointsOn = ({ id, kind }: BodyPart): number =>
    armorByPart.findLast(({ kinds, side }) => kinds.includes(kind) && id.startsWith(side))?.points ?? armorPoints;
  // A body with no locations has one figure for all of it.
  const allOver = armorPoints || (armorByPart.find(({ kinds }) => kinds.includes("chest"))?.points ?? 0);
  const naturalArmor = plan.length > 0 ? Math.min(...plan.map(pointsOn)) : allOver;
  const bodyParts = plan.map((part) => ({ ...part, armor: pointsOn(part) - naturalArmor }));
  return bodyParts.some(({ armor }) => armor > 0)
    ? { bodyPlan: "custom", bodyParts, shape, naturalArmor }
    : { bodyPlan: shape, bodyParts: [], shape, naturalArmor };
}
