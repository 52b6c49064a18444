import { actorAt } from "../../foundry/documents.ts";
import { Refusal, refuseIfAny } from "../../foundry/refusal.ts";
import { requireCard, tooLate } from "../engine/card.ts";
import { DiceCup } from "../engine/dice-cup.ts";
import { ownedActor } from "../engine/ownership.ts";
import { answerCard } from "../engine/post.ts";
import { type AttackAnswers, attackCard, type RolledBlows } from "./attack-card.ts";
import { rollMissing, rollBlow } from "./attack-dice.ts";
import { type AttackBlow, type DefenceOption, awaitsDefence } from "./attack-facts.ts";
import { whyNotSooner } from "./blow-timing.ts";
import { allDefences } from "./defences.ts";
import { planAgain, whyNotStrike } from "./plan-blow.ts";

type Roll = (
  blow: AttackBlow,
  cup: DiceCup,
  uncharged: readonly AttackBlow[],
  index: number,
) => Promise<AttackBlow> | AttackBlow;

export async function answer(
  id: string,
  name: keyof AttackAnswers,
  indexes: readonly number[],
  roll: Roll,
): Promise<ChatMessage> {
  const { facts } = requireCard(attackCard, id);
  const cup = new DiceCup();
  const blows: RolledBlows["blows"] = [];
  for (const index of indexes) {
    const was = facts.blows[index];
    if (!was) throw new Refusal({ code: "noSuchBlow", count: facts.blows.length });
    blows.push({
      index,
      blow: await roll(
        was,
        cup,
        blows.map(({ blow }) => blow),
        index,
      ),
    });
  }
  return answerCard(attackCard, id, name, { blows }, cup);
}

export function defenceCalled(option: string, blow: AttackBlow): DefenceOption {
  const defence = allDefences(ownedActor(blow.target?.actor ?? ""), blow).find(({ id }) => id === option);
  if (!defence) throw new Refusal({ code: "defenceGone" });
  return defence;
}

/** Answers several blows at once. Each option, by its blow's place, is `dodge`, `none`, or the id of a weapon to parry with. */
export function defendAll(id: string, options: Readonly<Record<number, string>>): Promise<ChatMessage> {
  return answer(id, "defend", Object.keys(options).map(Number), (blow, cup, _fresh, index) => {
    const defence = defenceCalled(options[index] ?? "", blow);
    if (blow.defence || blow.moment) throw tooLate();
    return rollMissing({ ...blow, defence }, cup);
  });
}

/** With no `index`, it answers the first blow that awaits this user. */
export async function defend(id: string, option: string, index?: number): Promise<ChatMessage> {
  const mine = (blow: AttackBlow): boolean => awaitsDefence(blow) && !!actorAt(blow.target?.actor ?? "")?.isOwner;
  return defendAll(id, { [index ?? Math.max(0, requireCard(attackCard, id).facts.blows.findIndex(mine))]: option });
}

/** Gives a blow that was made at nobody its target. Its dice stand, and range, walls and conditions now count. */
export function aimAttack(id: string, uuids: readonly string[], index = 0): Promise<ChatMessage> {
  return answer(id, "aim", [index], (was, cup) => {
    if (uuids.length !== 1)
      throw new Refusal(uuids.length > 1 ? { code: "oneTargetOnly", count: uuids.length } : { code: "nobodyChosen" });
    const { plan, blow } = planAgain(was, uuids[0]);
    refuseIfAny(plan.refusals.filter((refusal) => !(was.order.anyway && plan.waivable.includes(refusal))));
    const { knockback: _none, ...rulings } = was.rulings ?? {};
    return rollBlow({ ...blow, rulings }, cup);
  });
}

/** Plans a waiting blow again. One that can no longer be struck comes back lapsed, with the reasons. */
function dueBlow(was: AttackBlow): AttackBlow {
  try {
    const planned = planAgain(was);
    const { all, firm } = whyNotStrike(planned);
    refuseIfAny(was.order.anyway ? firm : all);
    return planned.blow;
  } catch (error) {
    if (error instanceof Refusal) return { ...was, lapsed: error.refusals };
    throw error;
  }
}

/** Strikes blows that have waited for their rank. One that can no longer be struck lapses, and costs nothing. */
export function strike(id: string, ...indexes: number[]): Promise<ChatMessage> {
  return answer(id, "strike", indexes.length > 0 ? indexes : [0], (was, cup, uncharged) => {
    const blow = dueBlow(was);
    return blow.lapsed ? blow : rollBlow(blow, cup, uncharged);
  });
}

/** Strikes a blow ahead of its rank. */
export async function strikeNow(id: string, index = 0): Promise<ChatMessage> {
  const blow = requireCard(attackCard, id).facts.blows[index];
  refuseIfAny(blow ? whyNotSooner(blow) : []);
  return strike(id, index);
}

/** Takes back one blow, and leaves the card's others. */
export function undoBlow(id: string, index: number): Promise<ChatMessage> {
  return answer(id, "undoBlow", [index], (blow) => blow);
}
