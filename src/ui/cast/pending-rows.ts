/* The rows of the running panel for all that an actor has waiting: casts, attacks, and changes yet to land. */

import { actorAt } from "../../foundry/documents.ts";
import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import { targetedTokens } from "../../play/actor/targets.ts";
import { attackCard } from "../../play/combat/attack-card.ts";
import { mayCancel } from "../../play/engine/answers.ts";
import { type Card, findCard, cardById } from "../../play/engine/card.ts";
import { controlsOf } from "../../play/engine/controls.ts";
import { deletedOffers, forgetOffers } from "../../play/engine/offers.ts";
import { mayRead, mayObserve } from "../../play/engine/ownership.ts";
import { answerAsGm, retryCard, cancelCard, repostCard } from "../../play/engine/post.ts";
import { waitingOf, openSteps, hasUnsaved, waitOf, pendingOn } from "../../play/engine/step-state.ts";
import { releaseHeld, goOff } from "../../play/magic/advance-cast.ts";
import { castCard } from "../../play/magic/cast-card.ts";
import { type Action, dataOf } from "../kit/actions.ts";
import { isLeftFromFight } from "./live-cast.ts";

function statusOf(card: Card): string {
  const [waiting, [step]] = [waitingOf(card), openSteps(card)];
  if (hasUnsaved(card)) return t("Card.state.failed");
  return waiting ? word(waiting.note) : t(`Card.wait.${step ? waitOf(card, step) : "due"}`);
}

function rowOf(card: Card, actor: Actor): object {
  const cast = findCard(castCard, card.id)?.facts;
  const stage = cast?.caster.actor === actor.uuid && waitingOf(card) ? cast.stage : null;
  const fightOver = !!cast && stage === "declared" && isLeftFromFight(cast);
  return {
    card: card.id,
    name: waitingOf(card)?.name ?? cast?.spell.name ?? game.i18n.localize(`TYPES.ChatMessage.${card.message.type}`),
    text: fightOver ? t("Cast.fightOver") : statusOf(card),
    ...controlsOf(card),
    held: stage === "held",
    finish: fightOver,
    cancel: mayCancel(card, game.user) && t(stage === "held" ? "Cast.drop" : "Card.cancel"),
  };
}

function offerRow(card: Card, actor: Actor): object {
  const weapon = findCard(attackCard, card.id)?.facts.blows[0]?.weapon;
  const name = (findCard(castCard, card.id)?.facts.spell ?? weapon)?.name;
  return { card: card.id, name, text: t("Card.deleted"), repost: actor.isOwner };
}

/** A player sees their own actor's cast under way, and otherwise only what the card itself would show them. */
function isListed(card: Card, actor: Actor): boolean {
  const keeper = actorAt(waitingOf(card)?.actor ?? "") ?? card.kept?.actor;
  if (game.user.isGM || actor.system.pendingCasts[card.id]) return true;
  return mayRead(card.message) && !!keeper && mayObserve(keeper.uuid);
}

/** The sheet lists the latest few, and the rest move up as those go. */
const LISTED_OFFERS = 5;

/** The deleted cards that this user may know of, the latest first. Each is costly to read, so it stops at the `most`. */
function knownOffers(actor: Actor, most = Infinity): Card[] {
  const known: Card[] = [];
  for (const id of deletedOffers(actor)) {
    const card = cardById(id);
    if (card && isListed(card, actor)) known.push(card);
    if (known.length === most) break;
  }
  return known;
}

export function pendingRows(actor: Actor): object[] {
  const offers = knownOffers(actor, LISTED_OFFERS + 1);
  const more = actor.isOwner && offers.length > LISTED_OFFERS;
  return [
    ...pendingOn(actor).flatMap((card) => (isListed(card, actor) ? rowOf(card, actor) : [])),
    ...offers.slice(0, LISTED_OFFERS).map((card) => offerRow(card, actor)),
    ...(more ? [{ text: t("Card.moreDeleted"), forgetAll: true }] : []),
  ];
}

export const PENDING_ACTIONS: Record<string, Action<Actor>> = {
  release: (_actor, control) => releaseHeld(dataOf(control, "card"), targetedTokens()),
  finish: (_actor, control) => goOff(dataOf(control, "card")),
  confirm: (_actor, control) => answerAsGm(dataOf(control, "card"), "confirm", {}),
  retry: (_actor, control) => retryCard(dataOf(control, "card")),
  repost: (_actor, control) => repostCard(dataOf(control, "card")),
  forgetOffer: (actor, control) => forgetOffers(actor, [dataOf(control, "card")]),
  forgetAll: (actor) =>
    forgetOffers(
      actor,
      knownOffers(actor).map(({ id }) => id),
    ),
  drop: (_actor, control) => cancelCard(dataOf(control, "card")),
};
