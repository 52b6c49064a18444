import { actorAt } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/note-words.ts";
import type { Rulings } from "../../rules/combat/exchange.ts";
import { findCard } from "../cards/card.ts";
import { answerCard } from "../cards/post.ts";
import { DiceCup } from "../dice-cup.ts";
import { ownedActor } from "../ownership.ts";
import { attackCard, type AttackAnswers } from "./attack-card.ts";
import { rollAttack, rollMissing, withAutomaticDefence } from "./attack-dice.ts";
import type { AttackFacts, DefenceOption } from "./attack-facts.ts";
import { weaponOf } from "./attack-outcomes.ts";
import { allDefences } from "./defences.ts";
import { isHelpless } from "./fighter.ts";

async function answer(
  id: string,
  name: keyof AttackAnswers,
  roll: (facts: AttackFacts, cup: DiceCup) => Promise<AttackFacts>,
): Promise<void> {
  const card = findCard(attackCard, id);
  if (!card) throw new Refusal({ code: "cardMissing" });
  const cup = new DiceCup();
  const { rolls, drawn, brittle, defence, rulings, version } = await roll(card.facts, cup);
  await answerCard(attackCard, id, name, { rolls, drawn, brittle, defence, rulings, version }, cup);
}

function defenceCalled(option: string, facts: AttackFacts): DefenceOption {
  const defence = allDefences(ownedActor(facts.target?.actor ?? ""), facts).find(({ id }) => id === option);
  if (!defence) throw new Refusal({ code: "defenceGone" });
  return defence;
}

/** `option` is `dodge`, `none`, or the id of the weapon to parry with. */
export function defend(id: string, option: string): Promise<void> {
  return answer(id, "defend", (facts, cup) => rollMissing({ ...facts, defence: defenceCalled(option, facts) }, cup));
}

export function canStillStrike({ attacker, weapon }: AttackFacts): boolean {
  const actor = actorAt(attacker.actor);
  return !!actor && !isHelpless(actor) && !!weaponOf(actor, weapon.id);
}

/** An attack that has waited for its weapon to be readied. */
export function strike(id: string): Promise<void> {
  return answer(id, "strike", (facts, cup) => {
    if (!canStillStrike(facts)) throw new Refusal({ code: "cannotStrike" });
    return rollAttack(facts, cup);
  });
}

/** Puts a GM's rulings in place of any earlier ones. The dice stand wherever there is no ruling. */
export function overrule(id: string, rulings: Rulings, option?: string): Promise<void> {
  return answer(id, "overrule", async (facts, cup) => {
    const defence = !option || option === facts.defence?.id ? facts.defence : defenceCalled(option, facts);
    return withAutomaticDefence(await rollMissing({ ...facts, rulings, defence }, cup), cup);
  });
}
