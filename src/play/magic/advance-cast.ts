/* What happens to a cast after it is declared. Each is an answer to its card, with its dice. */

import { actorAt } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/note-words.ts";
import { present } from "../../rules/core/change.ts";
import type { Note } from "../../rules/core/note.ts";
import { checkTargets } from "../../rules/magic/cast-plan.ts";
import { addFreeLevels, type FreeLevel } from "../../rules/sorcery/free-levels.ts";
import { runePower } from "../../rules/sorcery/rune-power.ts";
import { findCard } from "../cards/card.ts";
import { answerCard } from "../cards/post.ts";
import { isHelpless } from "../combat/fighter.ts";
import { DiceCup } from "../dice-cup.ts";
import { ownedActor } from "../ownership.ts";
import { targetsFrom } from "../targets.ts";
import { castCard } from "./cast-card.ts";
import { attempt, dodgeChance, finished, fumbleOf, holdOrRelease, release, rollCast } from "./cast-dice.ts";
import { gradeOfCast, type CastFacts, type Stage } from "./cast-facts.ts";
import { kept } from "./cast.ts";
import { planOf, recipientsOf, situationOf, spellworkOf, type Spellwork } from "./prepare-cast.ts";

type Move = (facts: CastFacts, cup: DiceCup) => CastFacts | Promise<CastFacts>;

async function advance(id: string, stages: readonly Stage[], move: Move): Promise<void> {
  const facts = findCard(castCard, id)?.facts;
  if (!facts) throw new Refusal({ code: "cardMissing" });
  if (!stages.includes(facts.stage)) throw new Refusal({ code: "tooLate" });
  const cup = new DiceCup();
  await answerCard(castCard, id, "advance", { from: facts.stage, facts: await move(facts, cup) }, cup);
}

function workOf({ caster, spell, token }: CastFacts): Spellwork | null {
  const item = actorAt(caster.actor)?.items.get(spell.id);
  return item ? spellworkOf(item, token) : null;
}

function dropped(facts: CastFacts, ...remarks: Note[]): CastFacts {
  return finished({ ...facts, remarks }, "dropped");
}

/** A declared cast goes off, as the world stands now. If it no longer can, it is dropped at no cost. */
export function goOff(id: string): Promise<void> {
  return advance(id, ["declared"], (facts, cup) => {
    const work = workOf(facts);
    if (!work) return dropped(facts, { code: "noSuchSpell" });
    if (isHelpless(work.caster)) return dropped(facts, { code: "casterHelpless" });
    const situation = situationOf(work, facts.targets, facts.modifier);
    const plan = planOf(work, facts.choices, situation, id);
    if (plan.refusals.length > 0) return dropped(facts, ...plan.refusals);
    const targets = recipientsOf(work, plan, facts.targets);
    return rollCast({ ...facts, zone: situation.zone, plan: kept(plan), targets }, work, plan, cup);
  });
}

/** On a special or a critical, the sorcerer takes free levels, or with none picked better dice. */
export function takeBoon(id: string, picks: readonly FreeLevel[]): Promise<void> {
  return advance(id, ["choosing"], (facts, cup) => {
    const { casting } = facts.plan;
    if (picks.length === 0 || !casting)
      return holdOrRelease({ ...facts, betterDice: true, remarks: [{ code: "tookBetterDice" }] }, cup);
    const grown = addFreeLevels(
      { ...facts.plan, casting, refusals: [], limitedBy: "", maxTargets: null },
      gradeOfCast(facts),
      picks,
    );
    const remarks = picks.map((pick) => ({ code: "tookFreeLevel", ...pick }));
    return holdOrRelease({ ...facts, plan: kept({ ...facts.plan, ...grown }), remarks }, cup);
  });
}

/** Lets a held spell go: at these tokens, or with none at those it was cast for. */
export function releaseHeld(id: string, uuids: readonly string[] = []): Promise<void> {
  return advance(id, ["held"], (facts, cup) => {
    const work = workOf(facts);
    const { casting } = facts.plan;
    if (!work || !casting || uuids.length === 0) return release(facts, cup);
    const chosen = targetsFrom(uuids, work.token);
    const plan = { ...facts.plan, ...runePower(casting), limitedBy: "", refusals: [], warnings: [] };
    checkTargets(chosen, plan, plan);
    if (plan.refusals.length > 0) throw new Refusal(...plan.refusals);
    return release(
      { ...facts, plan: { ...facts.plan, warnings: plan.warnings }, targets: recipientsOf(work, plan, chosen) },
      cup,
    );
  });
}

/** Cancels a declared cast, which has cost nothing, or drops a held one, which gives nothing back. */
export function dropCast(id: string, why: Note = { code: "droppedByCaster" }): Promise<void> {
  return advance(id, ["declared", "held"], (facts) => dropped(facts, why));
}

export async function answerBolt(id: string, index: number, dodging: boolean): Promise<void> {
  const cup = new DiceCup();
  const target = findCard(castCard, id)?.facts.targets[index]?.actor ?? "";
  await answerCard(
    castCard,
    id,
    "dodge",
    { index, attempt: dodging ? await attempt(dodgeChance(ownedActor(target)), cup) : null },
    cup,
  );
}

const breaking = new Set<string>();

/** A sorcerer who is hurt while holding a spell loses it, and fumbles. */
export function breakHeldSpells({ system }: Actor): [] {
  for (const [id, { held, wounds }] of present(system.casting)) {
    const hurt = Object.keys(system.body.wounds).some((key) => !wounds.includes(key));
    if (!held || !hurt || breaking.has(id) || findCard(castCard, id)?.facts.stage !== "held") continue;
    breaking.add(id);
    const move: Move = async (facts, cup) =>
      dropped({ ...facts, fumble: await fumbleOf(facts, cup) }, { code: "holdBroken" });
    void advance(id, ["held"], move).finally(() => breaking.delete(id));
  }
  return [];
}
