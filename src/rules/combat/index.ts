export { armorPoints, weaponArmorPoints, type ArmorPiece, type Material } from "./armor.ts";
export { landBlow, type Blow } from "./blow.ts";
export { BODY_PLANS, hitLocations, locationAt, type BodyPart, type BodyPlan, type HitLocation } from "./body-plans.ts";
export { bodyState, type Body, type BodyState } from "./body.ts";
export { healBody, healLocation, type Healing } from "./healing.ts";
export type { Wound } from "./wounds.ts";
export { delayedMoment, type Moment } from "./strike-ranks.ts";
