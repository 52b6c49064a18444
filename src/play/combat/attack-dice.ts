import type { Reach } from "../../rules/combat/body-plans.ts";
import { type ExchangeResult, resolveExchange, nextRoll } from "../../rules/combat/exchange.ts";
import { type CombatFumble, COMBAT_FUMBLES } from "../../rules/combat/fumbles.ts";
import { ownFumble } from "../actor/fumble-tables.ts";
import { DiceCup } from "../engine/dice-cup.ts";
import { type AttackBlow, NO_DEFENCE, awaitsDefence } from "./attack-facts.ts";
import { automaticDefence } from "./defences.ts";
import { rollRider } from "./riders.ts";

function ownRow(reach: Reach, roll: number): CombatFumble | null {
  const row = ownFumble(reach, roll);
  const text = [row?.name, row?.text].filter(Boolean).join(": ");
  return row && { ...COMBAT_FUMBLES[reach].find(({ id }) => id === row.id), id: row.id, upTo: roll, text };
}

/** A blow with the result of its dice, and the target that they give a shot into a melee. */
export function resolved(blow: AttackBlow): AttackBlow {
  const resultOf = (exchange: AttackBlow): ExchangeResult => resolveExchange(exchange, (name) => blow.rolls[name] ?? 1);
  const aimed = blow.crowd ? { ...blow, ...blow.crowd[resultOf(blow).stray ?? 0] } : blow;
  return { ...aimed, result: resultOf(aimed) };
}

/** Rolls whatever the exchange still needs, and keeps every die that it already has. */
export async function rollMissing(start: AttackBlow, cup: DiceCup): Promise<AttackBlow> {
  let blow = resolved({ ...start, rolls: { ...start.rolls } });
  for (let next = nextRoll(blow, blow.rolls); next; next = nextRoll(blow, blow.rolls)) {
    const roll = (blow.rolls[next.name] = await cup.roll(next.dice));
    const side = next.name === "attackFumble" ? "attack" : next.name === "defenceFumble" ? "defence" : null;
    const row = side && ownRow(side === "attack" ? blow.attack.reach : "melee", roll);
    if (side && row) blow.drawn = { ...blow.drawn, [side]: row };
    blow = resolved(blow);
  }
  if (!blow.result?.hit) return blow;
  if (blow.brittle && !blow.brittle.roll) blow.brittle = { ...blow.brittle, roll: await cup.die(100) };
  const rider = await rollRider(blow, cup);
  return rider ? { ...blow, rider } : blow;
}

/** The attacker rolls the attack, the location and the damage, and then any defence that needs no choice. */
export async function rollBlow(
  { moment: _moment, ...start }: AttackBlow,
  cup: DiceCup,
  uncharged: readonly AttackBlow[] = [],
): Promise<AttackBlow> {
  const unopposed = await rollMissing({ ...start, defence: NO_DEFENCE }, cup);
  return withAutomaticDefence(resolved({ ...unopposed, defence: null }), cup, uncharged);
}

export async function withAutomaticDefence(
  blow: AttackBlow,
  cup: DiceCup,
  uncharged: readonly AttackBlow[] = [],
): Promise<AttackBlow> {
  return awaitsDefence(blow) ? rollMissing({ ...blow, defence: automaticDefence(blow, uncharged) }, cup) : blow;
}
