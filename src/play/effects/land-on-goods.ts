import { isAtHand, weightOf } from "../../data/actor/equipment.ts";
import { type Outcome, joinOutcomes, NOTHING } from "../../rules/core/change.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import type { RolledEffect } from "../../rules/effects/rolled-effect.ts";
import { type Lander, saying } from "./impact.ts";

/** Steel is taken a whole piece at a time, the heaviest that still fits first. */
export const corrode: Lander = ({ amount }, { actor }) => {
  const steel = [...actor.itemTypes.armor, ...actor.itemTypes.weapon]
    .filter(({ system }) => system.material === "steel" && isAtHand(system))
    .sort((a, b) => weightOf(b, actor) - weightOf(a, actor));
  let left = amount;
  const outcomes = steel.flatMap((item): Outcome[] => {
    if (weightOf(item, actor) > left) return [];
    left -= weightOf(item, actor);
    const { system } = item;
    const change =
      "covers" in system
        ? { path: "points", add: -Math.floor(system.points / 2) }
        : { path: "wear", add: Math.floor(system.pointsLeft / 2) };
    return [{ changes: [{ item: item.id ?? "", ...change }], notes: [{ code: "corroded", name: item.name }] }];
  });
  return outcomes.length > 0 ? joinOutcomes(outcomes) : saying({ code: "noSteel" });
};

export const mastery: Lander = (_effect, { actor }) => {
  const inHand = actor.itemTypes.weapon.filter(({ system }) => system.inHand && system.kind !== "shield");
  const weapon = inHand.find(({ system }) => system.kind !== "natural") ?? inHand[0];
  if (!weapon) return saying({ code: "noWeaponToMaster" });
  const runs = (["attack", "parry"] as const).flatMap((category): RolledEffect[] => {
    const skill = actor.system.allSkills[weapon.system.skillId(category)];
    return skill ? [{ kind: "boost", subject: skill.id, amount: skill.own, fixed: true, doubles: true }] : [];
  });
  return { ...saying({ code: "mastered", name: weapon.name }), runs };
};

export const conjure: Lander = ({ amount: quantity, text }, { key, origin }) => {
  const name = text ?? origin.name;
  const gain = { _id: derivedId(key), name, type: "gear", img: origin.img, system: { quantity } };
  return quantity > 0 ? { changes: [{ gain }], notes: [{ code: "conjured", name, quantity }] } : NOTHING;
};
