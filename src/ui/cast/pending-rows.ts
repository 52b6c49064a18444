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

export function pendingRows(actor: Actor): object[] {
  const ids = deletedOffers(actor);
  const offers = ids.slice(0, LISTED_OFFERS).flatMap((id) => cardById(id) ?? []);
  const rows = [...pendingOn(actor), ...offers]
    .filter((card) => isListed(card, actor))
    .map((card) => (offers.includes(card) ? offerRow : rowOf)(card, actor));
  const more = actor.isOwner && ids.length > LISTED_OFFERS;
  return more ? [...rows, { text: t("Card.moreDeleted", { count: ids.length }), forgetAll: true }] : rows;
}

export const PENDING_ACTIONS: Record<string, Action<Actor>> = {
  release: (_actor, control) => releaseHeld(dataOf(control, "card"), targetedTokens()),
  finish: (_actor, control) => goOff(dataOf(control, "card")),
  confirm: (_actor, control) => answerAsGm(dataOf(control, "card"), "confirm", {}),
  retry: (_actor, control) => retryCard(dataOf(control, "card")),
  repost: (_actor, control) => repostCard(dataOf(control, "card")),
  forgetOffer: (actor, control) => forgetOffers(actor, [dataOf(control, "card")]),
  forgetAll: (actor) => forgetOffers(actor, deletedOffers(actor)),
  drop: (_actor, control) => cancelCard(dataOf(control, "card")),
};
