import { wornArmor, type ArmorPiece } from "./armor.ts";
import { hitLocations, isVital, type BodyPlan, type HitLocation } from "./body-plans.ts";
import { openDamage, openWounds, totalDamage, type Wounds, type Wound } from "./wounds.ts";

export const BODY_STATUSES = ["dead", "unconscious", "bleeding", "maimed", "prone"] as const;
export type BodyStatus = (typeof BODY_STATUSES)[number];

const FAINTS_AT = 2;

export interface Body {
  plan: BodyPlan;
  maxHitPoints: number;
  wounds?: Wounds;
  worn?: readonly ArmorPiece[];
  /** Hide, or a spell: added to what is worn, everywhere. */
  naturalArmor?: number;
  /** Has died, whatever the wounds now come to. */
  dead?: boolean;
}

/** `hitPoints` is its maximum, and `armor` is all that protects it. */
export interface LocationState extends HitLocation {
  current: number;
  /** At 0 or less. */
  disabled: boolean;
  /** Has taken double its hit points. */
  maimed: boolean;
  /** A disabled head or trunk bleeds until each of its wounds is treated. */
  bleeding: boolean;
}

export interface BodyState {
  hitPoints: { value: number; max: number };
  locations: LocationState[];
  /** Against general damage: that of the weakest location, or all that a body without locations has. */
  armor: number;
  statuses: BodyStatus[];
  /** Can neither attack nor defend: dead, unconscious, felled by a chest wound or in shock. */
  helpless: boolean;
  wounds: Wounds;
}

export function bodyState({ plan, maxHitPoints, wounds = {}, worn = [], naturalArmor = 0, dead }: Body): BodyState {
  const open = Object.values(wounds).filter((wound) => openDamage(wound) > 0);
  const locations = hitLocations(plan, maxHitPoints).map((location): LocationState => {
    const here = open.filter((wound) => wound.location === location.id);
    const current = location.hitPoints - totalDamage(here);
    return {
      ...location,
      armor: Math.max(0, location.armor + naturalArmor + wornArmor(worn, location)),
      current,
      disabled: current <= 0,
      maimed: isMaimed(location, here),
      bleeding: current <= 0 && isVital(location) && here.some((wound) => !wound.treated),
    };
  });
  const hitPoints = { value: maxHitPoints - totalDamage(open), max: maxHitPoints };
  const statuses: BodyStatus[] =
    dead || isFatal(locations, maxHitPoints, open) ? ["dead"] : statusesOf(hitPoints, locations);
  const felled = locations.some((each) => (each.kind === "chest" && each.disabled) || inShock(each, wounds));
  return {
    hitPoints,
    locations,
    armor: locations.length
      ? Math.min(...locations.map((each) => each.armor))
      : Math.max(0, naturalArmor + wornArmor(worn)),
    statuses,
    helpless: felled || statuses.includes("dead") || statuses.includes("unconscious"),
    wounds,
  };
}

/** Wounds kill once they take all of a body's hit points, or maim its head or trunk. */
export function isFatal(locations: readonly HitLocation[], maxHitPoints: number, wounds: readonly Wound[]): boolean {
  const total = totalDamage(wounds);
  return (total > 0 && total >= maxHitPoints) || locations.some((each) => isVital(each) && isMaimed(each, wounds));
}

function isMaimed({ id, hitPoints }: HitLocation, wounds: readonly Wound[]): boolean {
  return totalDamage(wounds.filter(({ location }) => location === id)) >= 2 * hitPoints;
}

/** One blow of double a limb's hit points leaves its victim in shock, until it is treated or partly healed. */
function inShock(location: LocationState, wounds: Wounds): boolean {
  return (
    location.maimed &&
    openWounds(wounds, location.id).some(([, wound]) => !wound.treated && openDamage(wound) >= 2 * location.hitPoints)
  );
}

function statusesOf({ value, max }: BodyState["hitPoints"], locations: readonly LocationState[]): BodyStatus[] {
  const hurt = value < max;
  const disabled = locations.filter((each) => each.disabled);
  const legsAmong = (some: readonly LocationState[]): number => some.filter((each) => each.kind === "leg").length;
  const holds: Record<BodyStatus, boolean> = {
    dead: false,
    unconscious: (hurt && value <= FAINTS_AT) || disabled.some((each) => each.kind === "head"),
    bleeding: disabled.some((each) => each.bleeding),
    maimed: disabled.some((each) => each.maimed),
    // A creature stands while more than half of its legs do.
    prone: disabled.some(isVital) || (legsAmong(disabled) > 0 && 2 * legsAmong(disabled) >= legsAmong(locations)),
  };
  return BODY_STATUSES.filter((status) => holds[status]);
}

export function findLocation(body: Pick<BodyState, "locations">, id: string): LocationState | undefined {
  return body.locations.find((location) => location.id === id);
}
