import { isWounding } from "../../data/actor/hit-points.ts";
import type { ExchangeResult } from "../../rules/combat/exchange.ts";
import { type Outcome, NOTHING, joinOutcomes } from "../../rules/core/change.ts";
import { succeeded } from "../../rules/core/d100.ts";
import type { Note } from "../../rules/core/note.ts";
import { spendAction, presentRound, actionEntries } from "../actor/actions.ts";
import { giveCondition } from "../actor/conditions.ts";
import { weaponOf, whyNotWield, drawWeapon, letGo } from "../actor/hands.ts";
import type { Party } from "../actor/targets.ts";
import { inSequence } from "../engine/batch.ts";
import type { Step, StepResult } from "../engine/card.ts";
import { tickChanges } from "../rolls/checks.ts";
import { type AttackBlow, type AttackCard, stands } from "./attack-facts.ts";
import { wearOutcome, fumbleOutcome, attackedOutcome, hitOutcome } from "./attack-outcomes.ts";
import { actionOfDefence, openFlight } from "./defences.ts";
import { whyNoShot } from "./plan-blow.ts";

/**
 * On the attacker, `act` spends the action, `use` draws the weapon and spends the shot, `swing` is the roll's tick or
 * fumble, and `clash` follows the defence. On the target, `guard` spends the defence, and `hit` or `miss` is the blow.
 */
export type StepName = "act" | "use" | "swing" | "guard" | "hit" | "miss" | "clash";

/** A ruling changes none of these, so they aren't done again. */
const DONE_ONCE: readonly StepName[] = ["act", "use"];

export function stepKey(name: StepName, index: number, { version }: AttackBlow): string {
  return `b${index}${name}${DONE_ONCE.includes(name) ? "" : `V${version}`}`;
}

/** The steps to take back, newest first: all of a blow that no longer stands, and an overruled one's earlier versions. */
export function supersededSteps({ ledger, facts }: AttackCard): string[] {
  const keys = Object.keys(ledger).filter((key) => {
    const [, index, version] = /^b(\d+)[a-z]+(?:V(\d+))?$/.exec(key) ?? [];
    const blow = facts.blows[Number(index)];
    if (!blow || ledger[key]?.state === "undone") return false;
    return blow.undone || (blow.lapsed && !blow.result) || (version !== undefined && Number(version) !== blow.version);
  });
  return keys.reverse();
}

function actOutcome(attacker: Actor, key: string, { spends, fight, weapon }: AttackBlow): Outcome {
  if (!spends || !fight) return NOTHING;
  const loaded = spends.loaded ? [{ item: weapon.id, path: "loaded", set: { ...spends.loaded, fight: fight.id } }] : [];
  return { changes: [...spendAction(attacker, key, spends.action, { ...fight, round: spends.round }), ...loaded] };
}

/** A shot spends its ammunition. A thrown weapon with none is itself gone, until it is picked up. */
function useOutcome(attacker: Actor, blow: AttackBlow): StepResult {
  const weapon = weaponOf(attacker, blow.weapon.id);
  if (!weapon) return { refusals: [{ code: "weaponMissing" }] };
  const refusals = [...whyNotWield(attacker, weapon), ...whyNoShot(weapon)];
  if (refusals.length > 0) return { refusals };
  const { shots, kind, left, handsNeeded } = weapon.system;
  const drawn = drawWeapon(attacker, weapon);
  if (shots) {
    const secrets: Note[] = [{ code: "shotsLeft", name: shots.name, left: shots.system.quantity - 1 }];
    return joinOutcomes([drawn, { changes: [{ item: shots.id ?? "", path: "quantity", add: -1 }], secrets }]);
  }
  if (kind !== "thrown" || handsNeeded === 0) return drawn;
  return inSequence(attacker, [
    () => drawn,
    (actor) => ({ changes: left > 1 ? [] : letGo(actor, weaponOf(actor, blow.weapon.id)) }),
    () => ({ changes: [{ item: blow.weapon.id, path: "thrown", add: 1 }] }),
  ]);
}

/** Spends the defence. A blow that gets past it spoils a disengagement, and one that meets none uses up a flight's. */
function guardOutcome(defender: Actor, key: string, blow: AttackBlow): Outcome {
  const { fight, result, attack } = blow;
  if (!fight || presentRound(defender)?.id !== fight.id) return NOTHING;
  const action = actionOfDefence(blow, blow.defence);
  const beaten =
    attack.reach === "melee" &&
    result?.outcome === "hit" &&
    !(action?.kind === "parry" && succeeded(result.grades.defence ?? "failure"));
  const spoiled =
    beaten && actionEntries(defender, fight).find(([, { kind, failed }]) => kind === "disengage" && !failed)?.[0];
  const failed = [spoiled, openFlight(defender, blow)].flatMap((each) =>
    each ? { path: `actions.${each}.failed`, set: true } : [],
  );
  return {
    changes: [...(action ? spendAction(defender, key, action, fight) : []), ...failed],
    notes: spoiled ? [{ code: "stillEngaged" }] : [],
  };
}

function defenderOutcome(
  defender: Actor,
  key: string,
  woundKey: string,
  blow: AttackBlow,
  result: ExchangeResult,
): Outcome {
  const { id = "", skill = "" } = blow.defence ?? {};
  const blowItself = inSequence(defender, [
    (actor) => wearOutcome(weaponOf(actor, id), result.wear.defence),
    (actor) => fumbleOutcome(actor, `${key}f`, id, result.fumbles.defence),
    (actor) => attackedOutcome(actor, blow),
    (actor) => (result.hit ? hitOutcome(actor, key, woundKey, blow, result.hit) : NOTHING),
  ]);
  // Nothing depends on the tick, and in the sequence it would cost a preview.
  return joinOutcomes([{ changes: tickChanges(defender, skill, result.grades.defence) }, blowItself]);
}

function clashOutcome(attacker: Actor, key: string, blow: AttackBlow, wounded: boolean): Outcome {
  const { hit, wear } = blow.result ?? {};
  const weapon = weaponOf(attacker, blow.weapon.id);
  if (hit?.attackerFalls) return giveCondition(attacker, key, "prone");
  const changes = hit?.sticks && wounded ? letGo(attacker, weapon) : [];
  return changes.length > 0
    ? { changes, notes: [{ code: "weaponStuck", name: blow.weapon.name }] }
    : wearOutcome(weapon, wear?.attack);
}

function blowSteps(card: AttackCard, blow: AttackBlow, index: number): Step[] {
  const { attacker, target, weapon, result, defence } = blow;
  const keyOf = (name: StepName): string => stepKey(name, index, blow);
  const steps: Step[] = [];
  const on = (party: Party, name: StepName, resolve: Step["resolve"], traits: Partial<Step> = {}): void => {
    steps.push({ key: keyOf(name), actor: party.actor, own: party === attacker, resolve, ...traits });
  };
  if (result) on(attacker, "use", (actor) => useOutcome(actor, blow), { evenBlind: true });
  const swing: Step["resolve"] = (actor, key) =>
    joinOutcomes([
      { changes: tickChanges(actor, weapon.skill, result?.grades.attack) },
      fumbleOutcome(actor, key, weapon.id, result?.fumbles.attack),
    ]);
  if (result) on(attacker, "swing", swing, { after: keyOf("use") });
  // It comes last, as an attacker to whom nothing else happens then needs no preview.
  if (blow.spends)
    on(attacker, "act", (actor, key) => actOutcome(actor, key, blow), {
      evenBlind: true,
      ...(result && { after: keyOf("use") }),
    });
  if (!result || !target) return steps;
  const after = keyOf("swing");
  if (!defence) {
    const felt = result.outcome === "miss" && blow.missMatters;
    const miss: Step["resolve"] = (actor, key) =>
      joinOutcomes([guardOutcome(actor, key, blow), attackedOutcome(actor, blow)]);
    if (felt) on(target, "miss", miss, { after });
    return steps;
  }
  if (blow.fight) on(target, "guard", (actor, key) => guardOutcome(actor, key, blow), { after });
  const harms =
    (result.hit && (!result.hit.parried || result.hit.knockback)) || result.wear.defence || result.fumbles.defence;

  // The wound keeps its key through an Overrule, so that First Aid given since still counts.
  on(target, "hit", (actor, key) => defenderOutcome(actor, key, `${card.id}b${index}`, blow, result), {
    after,
    ...(harms && { confirm: "bySetting" }),
  });
  if (result.wear.attack > 0 || result.hit?.sticks || result.hit?.attackerFalls) {
    const wounded = (): boolean => isWounding(card.ledger[keyOf("hit")]?.changes);
    on(attacker, "clash", (actor, key) => clashOutcome(actor, key, blow, wounded()), { after: keyOf("hit") });
  }
  return steps;
}

export function attackSteps(card: AttackCard): Step[] {
  return card.facts.blows.flatMap((blow, index) => (stands(blow) ? blowSteps(card, blow, index) : []));
}
