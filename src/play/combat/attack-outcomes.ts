import { isWounding } from "../../data/actor/hit-points.ts";
import { actorAt } from "../../foundry/documents.ts";
import { wornArmor } from "../../rules/combat/armor.ts";
import { locationAt } from "../../rules/combat/body-plans.ts";
import { findLocation } from "../../rules/combat/body.ts";
import type { ExchangeResult, Hit } from "../../rules/combat/exchange.ts";
import { weaponDamageTo } from "../../rules/conditions/creatures.ts";
import { joinOutcomes, NOTHING, type Outcome, type Change } from "../../rules/core/change.ts";
import { ROUND_SECONDS } from "../../rules/core/characteristics.ts";
import type { Note } from "../../rules/core/note.ts";
import { rouse, giveCondition } from "../actor/conditions.ts";
import { type WeaponItem, isDead } from "../actor/fighter.ts";
import { letGo, weaponOf, mainWeapon } from "../actor/hands.ts";
import { harm, locationLabel } from "../actor/harm.ts";
import { pushToken } from "../actor/move-token.ts";
import { inSequence } from "../engine/batch.ts";
import { type AttackBlow, locationStruck } from "./attack-facts.ts";
import { riderOutcome } from "./riders.ts";
import { holdsOn } from "./surroundings.ts";

export function wearOutcome(weapon: WeaponItem | undefined, wear = 0): Outcome {
  const lost = Math.min(wear, weapon?.system.pointsLeft ?? 0);
  if (!weapon || lost === 0) return NOTHING;
  const code = lost === weapon.system.pointsLeft ? "weaponBreaks" : "weaponWorn";
  return { changes: [{ item: weapon.id ?? "", path: "wear", add: lost }], notes: [{ code, name: weapon.name, lost }] };
}

function fall(actor: Actor, key: string): Change[] {
  return giveCondition(actor, key, "prone").changes;
}

export function fumbleOutcome(
  actor: Actor,
  key: string,
  weaponId: string,
  fumble: ExchangeResult["fumbles"]["attack"],
): Outcome {
  if (!fumble) return NOTHING;
  const weapon = weaponOf(actor, weaponId);
  const location = locationAt(actor.system.body.locations, fumble.locationRoll, "melee");
  return joinOutcomes([
    { changes: fumble.drops ? letGo(actor, weapon) : [] },
    { changes: fumble.falls ? fall(actor, key) : [] },
    wearOutcome(weapon, fumble.wear),
    fumble.hurt ? harm(actor, key, { damage: fumble.hurt, location, ignoresArmor: true }) : NOTHING,
  ]);
}

/** The blow as the table sees it: where it lands and how hard it was dealt. What parry and armour leave is secret. */
function wound(target: Actor, key: string, location: string, hit: Hit, piercing = 0): Outcome {
  const { damage, blocked, ignoresArmor } = hit;
  const told: Note = { code: location ? "hitIn" : "hitAnywhere", location: locationLabel(target, location) };
  if (hit.wound !== undefined)
    return hit.wound > 0 ? harm(target, key, { damage: hit.wound, location, ignoresArmor: true }, told) : NOTHING;
  if (hit.parried) return NOTHING;
  const left = damage.value - blocked;
  const felt = weaponDamageTo(target.system.creature, left);
  const secrets: Note[] = blocked > 0 ? [{ code: "parryBlocks", damage: damage.value, blocked, left }] : [];
  if (felt < left) secrets.push({ code: "weaponLessened", damage: left, left: felt });
  return joinOutcomes([
    { changes: [], secrets },
    harm(target, key, { damage: felt, location, ignoresArmor, extraArmor: -piercing }, told),
  ]);
}

function shatter(target: Actor, location: string, { chance = 0, roll = 100 } = {}): Outcome {
  const part = findLocation(target.system.body, location);
  const piece = target.itemTypes.armor.find(({ system }) => system.worn && wornArmor([system], part) > 0);
  if (!piece || roll > chance) return NOTHING;
  return {
    changes: [{ item: piece.id ?? "", path: "worn", set: false }],
    notes: [{ code: "armorShatters", name: piece.name }],
  };
}

/** What any attack does to its target, hit or miss. A grappler's old hold ends, and the blow may take a new one. */
export function attackedOutcome(target: Actor, { attacker, result }: AttackBlow): Outcome {
  const changes = holdsOn(target, attacker.actor).map(([key]): Change => ({ path: `afflictions.${key}`, set: null }));
  const loose =
    changes.length > 0 &&
    result?.hit?.gives?.condition !== "grappled" &&
    result?.hit?.gives?.condition !== "immobilised";
  return joinOutcomes([{ changes, notes: loose ? [{ code: "holdEnds" }] : [] }, rouse(target, "attacked")]);
}

/** What a tactic does in place of a wound. */
function tacticOutcome(
  target: Actor,
  key: string,
  blow: AttackBlow,
  { contest, disarms, gives, wound, parried }: Hit,
): Outcome {
  const weapon = disarms ? mainWeapon(target) : undefined;
  const subject = locationStruck(blow, target);
  const details = gives && { seconds: gives.rounds * ROUND_SECONDS, by: blow.attacker.actor, subject };
  const notes: Note[] = [];
  if (contest?.won === false || (wound === 0 && !contest && !gives && !parried)) notes.push({ code: "withstands" });
  if (weapon) notes.push({ code: "knockedFromHand", name: weapon.name });
  if (gives?.condition === "grappled" && subject)
    notes.push({ code: "heldBy", location: locationLabel(target, subject) });
  return joinOutcomes([
    { changes: letGo(target, weapon), notes },
    gives ? giveCondition(target, key, gives.condition, details) : NOTHING,
  ]);
}

function footingOutcome(target: Actor, key: string, { attacker }: AttackBlow, { knockback, falls }: Hit): Outcome {
  const down = target.system.conditions.has("prone") || isDead(target);
  const changes = falls ? fall(target, key) : [];
  const footing: Note[] =
    !down && (falls || knockback > 0) ? [{ code: changes.length > 0 ? "knockedDown" : "staysUp" }] : [];
  return joinOutcomes([
    { changes: [], notes: knockback > 0 ? [{ code: "thrownBack", meters: knockback }] : [] },
    knockback > 0 ? pushToken(target, actorAt(attacker.actor), knockback) : NOTHING,
    { changes, notes: footing },
  ]);
}

/** A rider needs a wound to get in, unless the attack has no dice of its own. */
export function hitOutcome(target: Actor, key: string, woundKey: string, blow: AttackBlow, hit: Hit): Outcome {
  const location = locationStruck(blow, target);
  // A stat block may give an attack's effect in words alone.
  const diceless = !blow.attack.damage && hit.damage.value <= 0 && hit.wound === undefined && !hit.parried;
  const inWords: Note = { code: blow.rider ? "hitIn" : "hitInWords", location: locationLabel(target, location) };
  const struck = diceless
    ? { changes: [], notes: [inWords] }
    : wound(target, woundKey, location, hit, blow.attack.piercing);
  // Each part after the wound costs a new preview of the target, so one that can do nothing is left out.
  const parts: (((actor: Actor) => Outcome) | false)[] = [
    () => struck,
    !!blow.brittle &&
      hit.damage.value > hit.blocked &&
      hit.wound === undefined &&
      ((actor) => shatter(actor, location, blow.brittle)),
    !!(hit.contest || hit.disarms || hit.gives || hit.wound === 0) && ((actor) => tacticOutcome(actor, key, blow, hit)),
    (hit.knockback > 0 || hit.falls) && ((actor) => footingOutcome(actor, key, blow, hit)),
    !!blow.rider && (diceless || isWounding(struck.changes)) && ((actor) => riderOutcome(actor, `${key}r`, blow)),
  ];
  return inSequence(
    target,
    parts.filter((part) => part !== false),
  );
}
