import type { CardState } from "../../data/cards/card-model.ts";
import { actorAt, creation } from "../../foundry/documents.ts";
import { tokenOf } from "../../foundry/tokens.ts";
import type { Audience, Operation } from "../../foundry/v14.ts";
import { present, type Change } from "../../rules/core/change.ts";
import { ROUND_SECONDS } from "../../rules/core/characteristics.ts";
import { fightOf } from "../actor/fight-timing.ts";
import { isDead } from "../actor/fighter.ts";
import { type Party, partyOf } from "../actor/targets.ts";
import { Batch, previewWith } from "../engine/batch.ts";
import { type NewCard, pendingCards } from "../engine/card.ts";
import { postOperations, ownersOf, messageData } from "../engine/message-data.ts";
import { keeping } from "../engine/pending.ts";
import type { SpellAt } from "../magic/ending-spells.ts";
import type { Passage } from "./passing-time.ts";
import { playOut, type TimeSpan, type PlayedOut } from "./play-out.ts";
import { type RoundFacts, roundCard, withEndState } from "./round-card.ts";

function isRoundOf(fight: Combat | undefined, { from, to }: TimeSpan): fight is Combat {
  return !!fight && to - from === ROUND_SECONDS;
}

/** Any module can move the clock, so it kills a player's character only in a round of their own fight. */
function mustWait(actor: Actor, after: Actor, span: TimeSpan): boolean {
  const played = actor.type === "character" && actor.hasPlayerOwner;
  return played && isDead(after) && !isDead(actor) && !isRoundOf(fightOf(actor), span);
}

/** Somebody who is on no map, and whom no player owns, is as secret as a hidden token. */
function partyOnCard(actor: Actor): Party {
  const token = tokenOf(actor);
  return { ...partyOf(actor, token), ...(!token && !actor.hasPlayerOwner && { hidden: true }) };
}

const isKept = (change: Change): boolean => "keep" in change;

function undoable(change: Change): Change {
  if (!("keep" in change)) return change;
  const { keep: _keep, ...rest } = change;
  return rest;
}

function post(card: NewCard, audience: Audience | undefined, forCard?: string): Operation[] {
  // Each of a player's tabs plays the round, and only one can store a card of this key.
  const key = game.user.isGM
    ? foundry.utils.randomID()
    : `${game.user.id}${game.time.worldTime}${JSON.stringify(card.facts)}`;
  return postOperations(card, { postKey: forCard ? `${forCard}clock` : key, audience }, true);
}

/** Posts what would kill a character, and keeps it on them in the same write, so that no later move asks again. */
function askGm(batch: Batch, actor: Actor, { steps, notes, secrets }: PlayedOut): Operation[] {
  const all = steps.flatMap(({ changes }) => changes);
  // What has run out does so now, unless that is itself the death of them.
  const atOnce = isDead(previewWith(actor, all.filter(isKept))) ? [] : all.filter(isKept);
  const fatal = { notes, secrets, changes: all.filter((change) => !atOnce.includes(change)) };
  const facts: RoundFacts = { round: 0, rows: [{ who: partyOf(actor) }], expired: [], fatal };
  const message = { ...messageData({ type: roundCard.type, facts }, ownersOf([actor])), author: game.user.id };
  const _id = foundry.utils.randomID();
  batch.apply(actor, [...atOnce, keeping(_id, message, true)]);
  return creation("ChatMessage", [{ ...message, _id }]);
}

/** Those that have gone because their time was up, not those that were shaken off. */
function expiredSpells(who: Party, before: Actor, after: Actor, { steps }: PlayedOut): SpellAt[] {
  const paths = steps.flatMap(({ changes }) =>
    changes.flatMap((each) => (isKept(each) && "path" in each ? each.path : [])),
  );
  return present(before.system.running).flatMap(([key, { name, caster }]) =>
    !after.system.running[key] && paths.includes(`running.${key}`) ? { who, key, name, caster } : [],
  );
}

export function passTime(passage: Passage): Operation[] {
  const { forCard } = passage;
  const batch = new Batch();
  const facts: RoundFacts = { round: 0, rows: [], expired: [] };
  const ledger: CardState["ledger"] = {};
  const questions: Operation[] = [];
  // Time stands still for a character whose death the GM has yet to rule on.
  const waiting = new Set(pendingCards(roundCard).map(({ facts }) => facts.rows[0]?.who.actor));
  for (const actor of passage.actors.flatMap((uuid) => (waiting.has(uuid) ? [] : (actorAt(uuid) ?? [])))) {
    const played = playOut(actor, passage);
    const { steps, after, notes } = played;
    const who = partyOnCard(actor);
    if (mustWait(actor, after, passage)) questions.push(...askGm(batch, actor, played));
    else {
      const changes = steps
        .flatMap(({ at, changes }) => batch.apply(actor, changes, at))
        .flatMap((each) => (!isKept(each) ? each : forCard ? undoable(each) : []));
      if (forCard || notes.length > 0 || isDead(after) !== isDead(actor)) {
        const fight = fightOf(actor);
        if (isRoundOf(fight, passage)) facts.round = fight.round - 1;
        ledger[`r${facts.rows.length}`] = {
          state: "done",
          actor: actor.uuid,
          changes,
          ...withEndState(actor, after, played),
        };
        facts.rows.push({ who });
      }
    }
    facts.expired.push(...expiredSpells(who, actor, batch.preview(actor), played));
  }
  return [...batch.operations(), ...report(facts, ledger, forCard), ...questions];
}

/** The card is public only if it shows somebody whom everybody can see. */
function report(facts: RoundFacts, ledger: CardState["ledger"], forCard?: string): Operation[] {
  const { rows, expired } = facts;
  const concerned = [
    ...expired.flatMap(({ who, caster = "" }) => [who.actor, caster]),
    ...rows.map(({ who }) => who.actor),
  ];
  const audience = rows.some(({ who }) => !who.hidden) ? undefined : ownersOf(concerned.map(actorAt));
  if (rows.length > 0) return post({ type: roundCard.type, facts, ledger }, audience, forCard);
  return expired.length > 0 ? post({ type: "dismissal", facts: { spells: expired, expired: true } }, audience) : [];
}
