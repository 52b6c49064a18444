/* What happens to a cast after it is declared. Each is an answer to its card, with its dice. */

import { actorAt } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import type { Note } from "../../rules/core/note.ts";
import { addFreeLevels, type FreeLevel } from "../../rules/sorcery/free-levels.ts";
import { canRelease, isHelpless } from "../actor/fighter.ts";
import { findCard, requireCard, tooLate } from "../engine/card.ts";
import { DiceCup } from "../engine/dice-cup.ts";
import { ownedActor } from "../engine/ownership.ts";
import { answerCard, cancelCard } from "../engine/post.ts";
import { cardPlan, planOn } from "./card-plan.ts";
import { castCard } from "./cast-card.ts";
import { rollAgainst, dodgeChance, holdOrRelease, release, rollCast, rollTargets } from "./cast-dice.ts";
import { gradeOfCast, type CastFacts, type Stage } from "./cast-facts.ts";
import { spellOnCard, dropped, aimedAt } from "./cast-moves.ts";
import { planOf, situationOf } from "./prepare-cast.ts";
import { recipientsOf, aimOf } from "./recipients.ts";

type Advance = (facts: CastFacts, cup: DiceCup) => CastFacts | Promise<CastFacts>;

async function advance(id: string, stages: readonly Stage[], move: Advance): Promise<void> {
  const { facts } = requireCard(castCard, id);
  if (!stages.includes(facts.stage)) throw tooLate();
  const cup = new DiceCup();
  await answerCard(castCard, id, "advance", { from: facts.stage, facts: await move(facts, cup) }, cup);
}

/** A declared cast goes off, as the world stands now. If it no longer can, it is dropped at no cost. */
export function goOff(id: string): Promise<void> {
  return advance(id, ["declared"], (facts, cup) => {
    const known = spellOnCard(facts);
    if (!known) return dropped(facts, { code: "noSuchSpell" });
    if (isHelpless(known.caster) && !facts.anyway) return dropped(facts, { code: "casterHelpless" });
    const situation = { ...situationOf(known, facts.targets, facts.modifier), ...aimOf(facts), anyway: facts.anyway };
    const plan = planOf(known, facts.choices, situation, id);
    if (plan.refusals.length > 0) return dropped(facts, ...plan.refusals);
    const { targets, area = facts.area } = recipientsOf(known, plan, aimOf(facts));
    // A held area takes those who stand in it when it is released.
    const reached = { targets: facts.hold && plan.areaMeters ? facts.targets : targets, ...(area && { area }) };
    return rollCast({ ...facts, zone: situation.zone, plan: cardPlan(plan), ...reached }, known, plan, cup);
  });
}

/** On a special or a critical, the sorcerer takes free levels, or with none picked better dice. */
export function chooseBonus(id: string, picks: readonly FreeLevel[]): Promise<void> {
  return advance(id, ["choosing"], (facts, cup) => {
    const plan = planOn(facts);
    const { sorcery } = plan;
    if (picks.length === 0 || !sorcery)
      return holdOrRelease({ ...facts, betterDice: true, remarks: [{ code: "tookBetterDice" }] }, cup);
    const grown = addFreeLevels({ ...plan, sorcery, refusals: [], limitedBy: "" }, gradeOfCast(facts), picks);
    const remarks = picks.map((pick): Note => ({ code: "tookFreeLevel", ...pick }));
    return holdOrRelease({ ...facts, plan: cardPlan({ ...plan, ...grown }), remarks }, cup);
  });
}

export function releaseHeld(id: string, uuids: readonly string[] = []): Promise<void> {
  return advance(id, ["held"], (facts, cup) => {
    if (!facts.anyway && !canRelease(actorAt(facts.caster.actor))) throw new Refusal({ code: "casterHelpless" });
    return release(aimedAt(facts, uuids), cup);
  });
}

/** Lands what a cast with no target has rolled. Each target still resists, dodges and has its wards. */
export async function aimCast(id: string, uuids: readonly string[]): Promise<void> {
  const { facts } = requireCard(castCard, id);
  if (uuids.length === 0) throw new Refusal({ code: "nobodyChosen" });
  const cup = new DiceCup();
  await answerCard(castCard, id, "aim", { targets: await rollTargets(aimedAt(facts, uuids), cup) }, cup);
}

/** Cancels a declared cast, which has cost nothing, or drops a held one, which gives nothing back. */
export function dropCast(id: string): Promise<void> {
  return cancelCard(id);
}

export async function answerBolt(id: string, index: number, dodging: boolean): Promise<void> {
  const cup = new DiceCup();
  const target = findCard(castCard, id)?.facts.targets[index]?.actor ?? "";
  await answerCard(
    castCard,
    id,
    "dodge",
    { index, attempt: dodging ? await rollAgainst(dodgeChance(ownedActor(target)), cup) : null },
    cup,
  );
}
