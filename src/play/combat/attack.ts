import { itemAt } from "../../foundry/documents.ts";
import { isItem } from "../../foundry/item-types.ts";
import { Refusal, refuseIfAny } from "../../foundry/refusal.ts";
import { tokenOf } from "../../foundry/tokens.ts";
import { tacticsIn } from "../../rules/combat/choose-tactics.ts";
import type { Note } from "../../rules/core/note.ts";
import { actionsOf } from "../actor/actions.ts";
import type { WeaponItem } from "../actor/fighter.ts";
import { mainWeapon, weaponOf } from "../actor/hands.ts";
import { targetedTokens, targetsFrom } from "../actor/targets.ts";
import { DiceCup } from "../engine/dice-cup.ts";
import { ownedActor, requireGm } from "../engine/ownership.ts";
import { type Posting, postCard, throwIfRefused } from "../engine/post.ts";
import { askBeforeAttack } from "./announce-attack.ts";
import { attackCard } from "./attack-card.ts";
import { rollBlow } from "./attack-dice.ts";
import { type BlowOrder, type AttackBlow, type AttackCard, stands } from "./attack-facts.ts";
import { timeBlows } from "./blow-timing.ts";
import { type PlannedBlow, planBlow, whyNotStrike } from "./plan-blow.ts";

export interface AttackOrder extends Pick<BlowOrder, "distance" | "modifier" | "tactics" | "parts" | "anyway"> {
  /** The UUIDs of tokens or actors. Left out, they are the user's targets. Only some tactics take more than one. */
  targets?: readonly string[];
  mode?: string;
}

export interface PreparedAttack {
  first: PlannedBlow;
  /** With their strike ranks, and no dice. */
  blows: AttackBlow[];
  refusals: Note[];
  /** The refusals that a GM may not set aside. */
  firm: Note[];
}

/** A weapon that follows another of its owner's in one round is in the off hand, unless it is the main one. */
function followsAnother(attacker: Actor, weapon: WeaponItem): boolean {
  const follows = actionsOf(attacker).some(
    (each) => each.kind === "attack" && each.use === "paired" && each.weapon !== weapon.id,
  );
  return follows && weapon.id !== mainWeapon(attacker)?.id;
}

export function prepareAttack(
  uuid: string,
  { targets: uuids = targetedTokens(), ...asked }: AttackOrder,
): PreparedAttack {
  const weapon = itemAt(uuid);
  if (!isItem(weapon, "weapon") || !weapon.actor) throw new Refusal({ code: "weaponMissing" });
  const attacker = ownedActor(weapon.actor.uuid);
  const targets = targetsFrom(uuids, tokenOf(attacker));
  const { distance, modifier, tactics, parts, anyway } = asked;
  const order: BlowOrder = {
    distance,
    modifier: modifier === 0 ? undefined : modifier,
    tactics,
    ...(parts && { parts }),
    ...(anyway && { anyway }),
    ...(targets.length > 1 && { targetCount: targets.length }),
    ...(followsAnother(attacker, weapon) && { offHand: true }),
  };
  const first = planBlow(attacker, weapon, targets[0] ?? null, order);
  const later = tacticsIn(first.tactics).flatMap(({ id, tactic, choice }) =>
    (tactic.laterBlows?.(choice, first.situation) ?? []).map((each, index) => {
      const other = weaponOf(attacker, each.weapon ?? "");
      const part = { index: index + 1, tactics: { [id]: choice } };
      const own = { ...order, distance: undefined, tactics: undefined, later: part, offHand: !!other };
      return { ...each, planned: planBlow(attacker, other ?? weapon, targets[each.target] ?? null, own) };
    }),
  );
  const planned = [first, ...later.map((each) => each.planned)];
  const wanted = 1 + Math.max(0, ...later.map(({ target }) => target));
  const counts: Note[] = [];
  if (targets.length > wanted)
    counts.push({ code: wanted > 1 ? "tooManyFoes" : "oneTargetOnly", count: targets.length, max: wanted });
  else if (wanted > 1 && targets.length < wanted) counts.push({ code: "tooFewFoes", count: wanted });
  const reasons = planned.map(whyNotStrike);
  return {
    first,
    blows: timeBlows(planned, [0, ...later.map(({ delay }) => delay)]),
    refusals: distinct([...reasons.flatMap(({ all }) => all), ...counts]),
    firm: distinct([...reasons.flatMap(({ firm }) => firm), ...counts]),
  };
}

function distinct(notes: readonly Note[]): Note[] {
  return [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()];
}

/** Rolls the blows that don't have to wait, and posts them all on one card. They may be any number of attackers'. */
export async function postBlows(declared: readonly AttackBlow[], posting: Omit<Posting, "cup">): Promise<AttackCard> {
  askBeforeAttack(declared);
  const cup = new DiceCup();
  const blows: AttackBlow[] = [];
  for (const blow of declared) blows.push(blow.moment || !stands(blow) ? blow : await rollBlow(blow, cup, blows));
  return postCard(attackCard, { blows }, { ...posting, cup });
}

/** Resolves once the card is settled as far as it can be. Rejects, having changed nothing, if the rules forbid it. */
export async function makeAttack(uuid: string, order: AttackOrder = {}): Promise<AttackCard> {
  if (order.anyway) requireGm();
  const { first, blows, refusals, firm } = prepareAttack(uuid, order);
  refuseIfAny(order.anyway ? firm : refusals);
  const declared = blows.map((blow, index) =>
    index === 0 ? { ...blow, warnings: [...refusals, ...blow.warnings] } : blow,
  );
  const card = await postBlows(declared, { speaker: first.attacker, mode: order.mode });
  throwIfRefused(card);
  return card;
}
