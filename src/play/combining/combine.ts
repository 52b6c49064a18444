/* Two sorcerers' spells, brought together. Each has rolled and paid alone, and holds or runs their own spell. */

import { actorAt } from "../../foundry/documents.ts";
import { Refusal, refuseIfAny } from "../../foundry/refusal.ts";
import type { Method } from "../../rules/sorcery/combination.ts";
import { partyOf } from "../actor/targets.ts";
import { findCard, requireCard } from "../engine/card.ts";
import { DiceCup } from "../engine/dice-cup.ts";
import { modeOfMessage } from "../engine/message-data.ts";
import { ownedActor } from "../engine/ownership.ts";
import { answerCard, postCard } from "../engine/post.ts";
import { castCard } from "../magic/cast-card.ts";
import type { StandingWall } from "../map/standing-walls.ts";
import {
  combinationCard,
  combinationOf,
  combinedSpellId,
  type CombinationFacts,
  type CombinedSpell,
} from "./combination-card.ts";
import { rollResult } from "./combination-dice.ts";

function heldSpell(cast: string): CombinedSpell {
  const facts = findCard(castCard, cast)?.facts;
  if (facts?.stage !== "held" || !facts.plan.sorcery) throw new Refusal({ code: "partnerGone" });
  ownedActor(facts.caster.actor);
  return { who: facts.caster, name: facts.spell.name, split: facts.plan.sorcery.split, cast };
}

function runningSpell({ actor: uuid, key }: { actor: string; key: string }): CombinedSpell {
  const actor = actorAt(uuid);
  const spell = actor?.system.running[key];
  if (!actor || !spell?.sorcery) throw new Refusal({ code: "spellAlreadyOver" });
  return { who: partyOf(actor), name: spell.name, split: spell.sorcery.split, running: key };
}

/** Opens a shared card for a held spell: for a partner to join, or to go `into` a spell that is running. */
export async function offerToCombine(
  cast: string,
  method: Method,
  into?: { actor: string; key: string },
): Promise<void> {
  const facts: CombinationFacts = { method, first: heldSpell(cast), ...(into && { second: runningSpell(into) }) };
  const refusals = facts.second ? combinationOf(facts, facts.second).refusals : [];
  refuseIfAny(refusals);
  const mode = modeOfMessage(requireCard(castCard, cast).message);
  const id = foundry.utils.randomID();
  await answerCard(castCard, cast, "combine", { combination: id });
  await postCard(combinationCard, facts, { id, speaker: actorAt(facts.first.who.actor), mode, settled: true });
}

export async function joinCombination(id: string, cast: string): Promise<void> {
  const combinedSpell = heldSpell(cast);
  await answerCard(castCard, cast, "combine", { combination: id });
  await answerCard(combinationCard, id, "join", { combinedSpell });
}

/** Gives the signal. With no tokens named, the spells go where they were first aimed. */
export async function releaseTogether(id: string, tokens: readonly string[]): Promise<void> {
  const facts = findCard(combinationCard, id)?.facts;
  if (!facts?.second) throw new Refusal({ code: "partnerGone" });
  const cup = new DiceCup();
  const result = { ...(await rollResult(facts, facts.second, tokens, cup)), aimedAt: [...tokens] };
  await answerCard(combinationCard, id, "release", { second: combinedSpellId(facts.second), result }, cup);
}

/** A wall that is put where another sorcerer's stands is cast into it. */
export async function contestWalls(moved: StandingWall, other: StandingWall, mode: string): Promise<void> {
  const [first, second] = [
    runningSpell({ actor: moved.caster.uuid, key: moved.key }),
    runningSpell({ actor: other.caster.uuid, key: other.key }),
  ];
  const [facts, cup] = [{ method: "overlap" as const, first, second }, new DiceCup()];
  const result = await rollResult(facts, second, [], cup);
  await postCard(combinationCard, { ...facts, result }, { speaker: moved.caster, mode, cup });
}
