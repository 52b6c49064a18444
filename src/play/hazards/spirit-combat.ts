/* One round of spirit combat: each side matches its MP against the other's, and a success takes 1d3 of them. */

import type { FactsOf } from "../../data/cards/card-types.ts";
import type { SpiritSide } from "../../data/cards/roll-parts.ts";
import { actorAt } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { type Operation, audienceOf } from "../../foundry/v14.ts";
import type { Outcome } from "../../rules/core/change.ts";
import { ROUND_SECONDS } from "../../rules/core/characteristics.ts";
import type { Note } from "../../rules/core/note.ts";
import { overcomes } from "../../rules/core/resistance.ts";
import { giveCondition, liftCondition, afflict } from "../actor/conditions.ts";
import { fightOf } from "../actor/fight-timing.ts";
import { isDead } from "../actor/fighter.ts";
import { imposedBy } from "../actor/imposing.ts";
import { spiritStrength, loseSpiritStrength } from "../actor/spirit-strength.ts";
import { targetedTokens, partiesFrom, partyOf } from "../actor/targets.ts";
import { actorsWhere } from "../engine/actor-index.ts";
import { type CardKind, type Step, type Card, registerCardKind } from "../engine/card.ts";
import { DiceCup, quietDie } from "../engine/dice-cup.ts";
import { registerJob } from "../engine/jobs.ts";
import { modeOfMessage, postOperations } from "../engine/message-data.ts";
import { owns } from "../engine/ownership.ts";
import { postCard } from "../engine/post.ts";
import type { Victims } from "./hazard-card.ts";

export type SpiritCombatFacts = FactsOf<"spiritCombat">;

function suffer(actor: Actor, key: string, { points, roll, takes }: SpiritSide, other: SpiritSide): Outcome {
  const had = spiritStrength(actor);
  const lost = Math.min(had, other.takes);
  const verdict: Note = { code: lost === had ? "spirit.beaten" : lost > 0 ? "spirit.weakened" : "spirit.holds" };
  return {
    changes: loseSpiritStrength(actor, key, lost),
    notes: [{ code: takes > 0 ? "spirit.overcomes" : "spirit.fails" }, verdict],
    secrets: [
      { code: "spirit.roll", points, roll },
      { code: "spirit.left", amount: lost, left: had - lost },
    ],
  };
}

/** Whether the round leaves the opponent at 0 and the spirit above it. */
export function mayPossess({ sides: [spirit, opponent] }: SpiritCombatFacts): boolean {
  return !!spirit && !!opponent && spirit.takes >= opponent.points && opponent.takes < spirit.points;
}

/** In a fight the spirit is marked for the next round, with its card's mode. A mark that isn't renewed runs out. */
function fightingOn(spirit: Actor, { facts: { sides }, message }: Card<SpiritCombatFacts>): Outcome {
  const opponent = actorAt(sides[1]?.who.actor ?? "");
  if (!opponent || !goesOn(sides) || !(fightOf(spirit) ?? fightOf(opponent)))
    return { changes: liftCondition(spirit, "spiritCombat").changes };
  const details = { by: opponent.uuid, subject: modeOfMessage(message), seconds: 2 * ROUND_SECONDS };
  return { changes: [afflict("", "spiritCombat", details)] };
}

export function goesOn(sides: readonly SpiritSide[]): boolean {
  return sides.every(({ points }, at) => points > (sides[1 - at]?.takes ?? 0));
}

export const spiritCombatCard: CardKind<SpiritCombatFacts> = {
  type: "spiritCombat",
  steps(card) {
    const { facts, message } = card;
    const [spirit, opponent] = facts.sides;
    if (!spirit || !opponent) return [];
    const struck = (key: string, side: SpiritSide, other: SpiritSide): Step => ({
      key,
      ...imposedBy(message, side.who.actor),
      resolve: (actor, key) => suffer(actor, key, side, other),
    });
    /* Later rounds need no Confirm, so they wait for the one that this round needs. */
    const after = owns(message.author, actorAt(spirit.who.actor)) ? "t1" : "t0";
    const next: Step = {
      key: "next",
      actor: spirit.who.actor,
      after,
      evenBlind: true,
      resolve: (actor) => fightingOn(actor, card),
    };
    const steps = [struck("t0", spirit, opponent), struck("t1", opponent, spirit), next];
    if (!mayPossess(facts) || actorAt(opponent.who.actor)?.system.creature.kind === "spirit") return steps;
    const resolve: Step["resolve"] = (actor, key) => giveCondition(actor, key, "possessed", { by: spirit.who.actor });
    return [...steps, { key: "possess", actor: opponent.who.actor, after: "t1", confirm: "always", resolve }];
  },
};

function isBeaten(actor: Actor): boolean {
  return isDead(actor) || spiritStrength(actor) === 0;
}

async function rollRound(
  spirit: Actor,
  opponent: Actor,
  die: (faces: number) => number | Promise<number>,
): Promise<SpiritCombatFacts> {
  const side = async (actor: Actor, other: Actor): Promise<SpiritSide> => {
    const [points, roll] = [spiritStrength(actor), await die(100)];
    const takes = overcomes(roll, points, spiritStrength(other)) ? await die(3) : 0;
    return { who: partyOf(actor), points, roll, takes };
  };
  return { sides: [await side(spirit, opponent), await side(opponent, spirit)] };
}

/** Whoever owns either of the two may play a round. One of them must be a spirit. */
export async function fightSpirit(
  uuid: string,
  { targets = targetedTokens(), mode }: Victims = {},
): Promise<Card<SpiritCombatFacts>> {
  const actors = partiesFrom([uuid, ...targets]).flatMap(({ actor }) => actorAt(actor) ?? []);
  const isSpirit = ({ system }: Actor): number => Number(system.creature.kind === "spirit");
  const [spirit, opponent, ...others] = actors.toSorted((a, b) => isSpirit(b) - isSpirit(a));
  if (!spirit || !opponent) throw new Refusal({ code: "nobodyChosen" });
  if (others.length > 0) throw new Refusal({ code: "spirit.oneOpponent" });
  if (!spirit.isOwner && !opponent.isOwner) throw new Refusal({ code: "notYours" });
  if (!isSpirit(spirit)) throw new Refusal({ code: "spirit.none" });
  if (actors.some(isBeaten)) throw new Refusal({ code: "spirit.over" });
  const cup = new DiceCup();
  const facts = await rollRound(spirit, opponent, (faces) => cup.die(faces));
  return postCard(spiritCombatCard, facts, { speaker: spirit, mode, cup });
}

function isFighting({ system }: Actor): boolean {
  return !!system.afflictions.spiritCombat;
}

async function nextRound(uuid: string): Promise<Operation[]> {
  const [spirit, now] = [actorAt(uuid), game.time.worldTime];
  const { by = "", startedAt = now, subject = "public" } = spirit?.system.afflictions.spiritCombat ?? {};
  const opponent = actorAt(by);
  if (!spirit || !opponent || now - startedAt !== ROUND_SECONDS || [spirit, opponent].some(isBeaten)) return [];
  if (!(fightOf(spirit) ?? fightOf(opponent))) return [];
  const card = { type: spiritCombatCard.type, facts: await rollRound(spirit, opponent, quietDie), speaker: spirit };
  return postOperations(card, { postKey: `spirit ${uuid} ${now}`, audience: audienceOf(subject) });
}

export function registerSpiritCombat(): void {
  registerCardKind(spiritCombatCard);
  registerJob<string>({
    on: { updateWorldTime: () => actorsWhere(isFighting).map(({ uuid }) => uuid) },
    plan: nextRound,
  });
}
