import { gripsOn } from "../../data/item/grips.ts";
import { actorAt } from "../../foundry/documents.ts";
import { type Action, hasActionLeft } from "../../rules/combat/actions.ts";
import { canParry, bestDefence } from "../../rules/combat/defence.ts";
import { unwieldyPenalty } from "../../rules/combat/weapon.ts";
import { forbidding } from "../../rules/conditions/conditions.ts";
import type { Modifier } from "../../rules/conditions/modifiers.ts";
import { GRADES } from "../../rules/core/d100.ts";
import { meanOfDice, addDice, dice } from "../../rules/core/dice.ts";
import type { Note } from "../../rules/core/note.ts";
import { presentRound, actionsOf, actionEntries, sparesAttack } from "../actor/actions.ts";
import { chanceOf, may } from "../actor/conditions.ts";
import type { WeaponItem } from "../actor/fighter.ts";
import { busyWith } from "../magic/prepare-cast.ts";
import { type DefenceOption, type AttackBlow, NO_DEFENCE, awaitsDefence } from "./attack-facts.ts";
import { useOf } from "./surroundings.ts";

type Chance = Pick<DefenceOption, "skill" | "working"> & { chance: number };

function chanceAgainst(
  defender: Actor,
  blow: AttackBlow,
  kind: "parry" | "dodge",
  skill: string,
  others: Modifier[] = [],
): Chance {
  const opponent = actorAt(blow.attacker.actor);
  const { value, working } = chanceOf(defender, kind, defender.system.allSkills[skill]?.total ?? 0, {
    opponent,
    meters: blow.target?.distance,
    others,
  });
  return { skill, chance: value, ...(working.length > 0 && { working }) };
}

/** For a weapon that needs more STR or DEX than its holder has. An NPC's percentages are final. */
export function parryPenalty(defender: Actor, { system }: WeaponItem): number {
  return defender.type === "npc" ? 0 : unwieldyPenalty(system, defender.system.stats);
}

export function parryingWeapons(defender: Actor): WeaponItem[] {
  return defender.itemTypes.weapon.filter(({ system }) => system.parries && system.inHand && !system.broken);
}

function parryWith(defender: Actor, weapon: WeaponItem, blow: AttackBlow): DefenceOption {
  const { name, system } = weapon;
  const id = weapon.id ?? "";
  const penalty = parryPenalty(defender, weapon);
  const note: Note = { code: "unwieldy", penalty, str: system.minStr, dex: system.minDex };
  return {
    kind: "parry",
    id,
    name,
    ...chanceAgainst(defender, blow, "parry", system.skillId("parry"), penalty > 0 ? [{ add: -penalty, note }] : []),
    armorPoints: system.pointsLeft,
    damage: system.kind === "shield" ? "" : system.damage,
    ...(system.kind === "melee" && { use: useOf(defender, weapon) }),
    ...(blow.attack.tactics?.grapple && { arm: gripsOn(defender)[id]?.[0] }),
  };
}

/** Every way that a defender has of meeting this blow, whatever the round has left it. */
export function allDefences(defender: Actor, blow: AttackBlow): DefenceOption[] {
  const parries = parryingWeapons(defender)
    .filter(({ system }) => canParry(system.kind, blow.weapon.kind))
    .map((each) => parryWith(defender, each, blow));
  const dodge: DefenceOption = {
    kind: "dodge",
    id: "dodge",
    name: "",
    ...chanceAgainst(defender, blow, "dodge", "dodge"),
  };
  return [...[...parries, dodge].filter((each) => each.kind !== "none" && each.chance >= 1), NO_DEFENCE];
}

export function actionOfDefence({ attacker }: AttackBlow, defence: DefenceOption | null): Action | null {
  if (!defence || defence.kind === "none") return null;
  return { kind: defence.kind, foe: attacker.actor, weapon: defence.id, use: defence.use ?? "" };
}

/** What a defender has done in the round of this blow, however long ago that was. */
function doneBy(defender: Actor, { fight }: AttackBlow, uncharged: readonly AttackBlow[]): Action[] {
  if (!fight || fight.id !== presentRound(defender)?.id) return [];
  const met = uncharged.filter((each) => each.target?.actor === defender.uuid && each.fight?.round === fight.round);
  return [...actionsOf(defender, fight), ...met.flatMap((each) => actionOfDefence(each, each.defence) ?? [])];
}

/** Somebody who runs from a fight takes one blow with no defence. */
export function openFlight(defender: Actor, { fight, attack }: AttackBlow): string | undefined {
  const entries = fight && attack.reach === "melee" ? actionEntries(defender, fight) : [];
  return entries.find(([, { kind, failed }]) => kind === "flee" && !failed)?.[0];
}

/** Why a defender may not try at all. */
function whyUndefended(defender: Actor, blow: AttackBlow, uncharged: readonly AttackBlow[]): Note | undefined {
  const condition = !may(defender, "dodge") && forbidding(defender.system.conditions, "parry");
  const freeBlowTaken = uncharged.some((each) => each.target?.actor === defender.uuid && each.result);
  if (condition) return { code: "undefended.condition", condition };
  if (busyWith(defender).length > 0) return { code: "undefended.casting" };
  if (blow.attack.undefended) return { code: "undefended.held" };
  return openFlight(defender, blow) && !freeBlowTaken ? { code: "undefended.fleeing" } : undefined;
}

/** The defences that its conditions and the round have left it. The `uncharged` blows' defences count as spent. */
export function openDefences(
  defender: Actor,
  blow: AttackBlow,
  uncharged: readonly AttackBlow[] = [],
): DefenceOption[] {
  if (whyUndefended(defender, blow, uncharged)) return [NO_DEFENCE];
  const done = doneBy(defender, blow, uncharged);
  return allDefences(defender, blow).filter((defence) => {
    const action = actionOfDefence(blow, defence);
    return defence.kind === "none" || (!!action && may(defender, defence.kind) && hasActionLeft(done, action));
  });
}

function meanDamage({ attack }: AttackBlow): number {
  return meanOfDice(addDice(dice(attack.damage), dice(attack.damageModifier)));
}

function bestOf(options: readonly DefenceOption[], blow: AttackBlow): DefenceOption | undefined {
  return bestDefence(options, blow.result?.grades.attack ?? "success", meanDamage(blow));
}

function noDefence(
  defender: Actor,
  blow: AttackBlow,
  uncharged: readonly AttackBlow[],
  open: readonly DefenceOption[],
): DefenceOption {
  const reason =
    open.length > 1
      ? "keepsAttack"
      : doneBy(defender, blow, uncharged).length > 0 && allDefences(defender, blow).length > 1
        ? "spent"
        : "nothing";
  return { ...NO_DEFENCE, working: [whyUndefended(defender, blow, uncharged) ?? { code: `undefended.${reason}` }] };
}

/** The best defence that doesn't cost the defender its attack, of its favoured kind if it can; or none, with the reason. */
function usualDefence(defender: Actor, blow: AttackBlow, uncharged: readonly AttackBlow[]): DefenceOption {
  const open = openDefences(defender, blow, uncharged);
  const done = doneBy(defender, blow, uncharged);
  const spare = open.filter((option) => {
    const action = actionOfDefence(blow, option);
    return !!action && sparesAttack(done, action);
  });
  const favoured = spare.filter(({ kind }) => kind === defender.system.standingDefence);
  return bestOf(favoured, blow) ?? bestOf(spare, blow) ?? noDefence(defender, blow, uncharged, open);
}

/** The defence that needs nobody's choice: an NPC's, a standing one, or none at all. Otherwise null. */
export function automaticDefence(blow: AttackBlow, uncharged: readonly AttackBlow[] = []): DefenceOption | null {
  const defender = actorAt(blow.target?.actor ?? "");
  if (!defender) return NO_DEFENCE;
  const asks = (defender.hasPlayerOwner || defender.type === "character") && defender.system.standingDefence === "ask";
  return asks && openDefences(defender, blow, uncharged).length > 1 ? null : usualDefence(defender, blow, uncharged);
}

/** A defence for each of a card's blows that awaits this defender, by its place. The best rolled blows are met first. */
export function bestDefences(defender: Actor, blows: readonly AttackBlow[]): Record<number, string> {
  const gradeOf = ({ result }: AttackBlow): number => GRADES.indexOf(result?.grades.attack ?? "success");
  const threats = [...blows.entries()]
    .filter(([, blow]) => awaitsDefence(blow) && blow.target?.actor === defender.uuid)
    .sort(([, a], [, b]) => gradeOf(a) - gradeOf(b) || meanDamage(b) - meanDamage(a));
  const met: AttackBlow[] = [];
  const options: Record<number, string> = {};
  for (const [index, blow] of threats) {
    const defence = usualDefence(defender, blow, met);
    met.push({ ...blow, defence });
    options[index] = defence.id;
  }
  return options;
}
