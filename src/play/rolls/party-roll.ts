/* Asking several actors for a roll, and answering. */

import type { RequestRow } from "../../data/cards/roll-parts.ts";
import { actorAt } from "../../foundry/documents.ts";
import { refuseIfAny } from "../../foundry/refusal.ts";
import { currentMessageMode } from "../../foundry/v14.ts";
import { checkIdOf } from "../../rules/core/roll-links.ts";
import { readModifier } from "../../rules/core/typed-modifier.ts";
import { targetedTokens, partiesFrom } from "../actor/targets.ts";
import type { Card } from "../engine/card.ts";
import { DiceCup, quietDie } from "../engine/dice-cup.ts";
import { ownedActor, requireGm } from "../engine/ownership.ts";
import { answerCard, postCard, type Posting } from "../engine/post.ts";
import { canCheck, type CheckTerms, termRefusals } from "./checks.ts";
import { requestCard, type RequestFacts, actorsIn, planRow, rolledRow } from "./request-card.ts";

export async function answerRequest(id: string, index: number): Promise<void> {
  const cup = new DiceCup();
  await answerCard(requestCard, id, "roll", { index, roll: await cup.die(100) }, cup);
}

export function partyMembers(): Actor[] {
  return game.actors.filter((actor) => actor.type === "character" && actor.hasPlayerOwner);
}

export interface RequestOrder extends CheckTerms {
  /** UUIDs of actors or tokens. Left out, every player's character. */
  actors?: readonly string[];
  modifier?: number;
  mode?: string;
  /** What the opponents roll. */
  opposedBy?: string;
  /** The opponents, as UUIDs of actors or tokens. Left out, they are the user's targets. */
  targets?: readonly string[];
}

function rowsOf(uuids: readonly string[]): RequestRow[] {
  return partiesFrom(uuids).map((who) => ({ who }));
}

function requestOf(check: string, actors: readonly string[], order: RequestOrder): RequestFacts {
  const { times, against, opposedBy, targets = targetedTokens() } = order;
  const refusals = termRefusals(check, order);
  const modifier = readModifier(order.modifier, refusals);
  const opponents = rowsOf(opposedBy === undefined ? [] : targets).map((row): RequestRow => ({
    ...row,
    opposes: true,
  }));
  const asked = rowsOf(actors).filter(({ who }) => !opponents.some((other) => other.who.actor === who.actor));
  const rows = [...asked, ...opponents];
  for (const name of new Set([check, opposedBy ?? check])) {
    const known = checkIdOf(String(name)) === name || actorsIn(rows).some((actor) => canCheck(actor, name));
    if (!known) refusals.push({ code: "unknownSkill", name });
  }
  if (actors.length === 0) refusals.push({ code: "nobodyToAsk" });
  else if (opposedBy !== undefined && (opponents.length === 0 || asked.length === 0))
    refusals.push({ code: "opposed.twoSides" });
  if (opposedBy !== undefined && against !== undefined) refusals.push({ code: "opposed.notResisted" });
  refuseIfAny(refusals);
  return { check, modifier, times, against, opposedBy, rows };
}

/** Rolls at once for everybody whose player isn't to be asked. Nobody is asked by a card that they can't see. */
async function postRequest(
  facts: RequestFacts,
  { mode, speaker }: Posting,
  asks: (row: RequestRow) => boolean,
): Promise<Card<RequestFacts>> {
  const cup = new DiceCup();
  const rows: RequestRow[] = [];
  for (const row of facts.rows) {
    const { refusals } = planRow(facts, row);
    if (refusals.length > 0) rows.push({ ...row, refusals });
    else if (mode === "public" && asks(row)) rows.push(row);
    // Dice on the screen would show that somebody is hiding.
    else rows.push(rolledRow(facts, row, row.who.hidden ? quietDie(100) : await cup.die(100)));
  }
  return postCard(requestCard, { ...facts, rows }, { mode, speaker, cup });
}

const isPlayers = ({ who }: RequestRow): boolean => !!actorAt(who.actor)?.hasPlayerOwner;

export async function askParty(
  check: string,
  { mode = "public", ...order }: RequestOrder = {},
): Promise<Card<RequestFacts>> {
  requireGm();
  const facts = requestOf(check, order.actors ?? partyMembers().map(({ uuid }) => uuid), order);
  return postRequest(facts, { mode }, (row) => !row.opposes || isPlayers(row));
}

/** Rolls for these actors of the user's own, and for their opponents. Another player rolls for their own character. */
export async function rollTogether(
  actors: readonly string[],
  check: string,
  { mode = currentMessageMode(), ...order }: Omit<RequestOrder, "actors"> = {},
): Promise<Card<RequestFacts>> {
  const [first, ...others] = actors.map((uuid) => ownedActor(uuid));
  const facts = requestOf(check, actors, order);
  const reasons = facts.rows.filter(({ opposes }) => !opposes).map((row) => planRow(facts, row).refusals);
  if (reasons.every(({ length }) => length > 0)) refuseIfAny(reasons[0] ?? []);
  return postRequest(
    facts,
    { mode, speaker: others.length === 0 ? first : null },
    (row) => !!row.opposes && isPlayers(row),
  );
}
