import { isFormat1Card } from "../../data/cards/format-1.ts";
import { loadCardReader } from "../../data/open-world.ts";
import { pause } from "../../foundry/time.ts";
import { t } from "../../foundry/words.ts";
import { nameOf } from "../../play/actor/targets.ts";
import { cardIn, type Card, settlerOf } from "../../play/engine/card.ts";
import { mayRead } from "../../play/engine/ownership.ts";
import { answerAsGm, cancelCard, retryCard } from "../../play/engine/post.ts";
import { hasStepsDue } from "../../play/engine/step-state.ts";
import { dataOf, onAction, type Action } from "../kit/actions.ts";
import { toggle } from "../kit/toggle.ts";
import { addApplyButtons } from "./apply-buttons.ts";
import { cardHtml } from "./card-html.ts";
import { isShown, sightOf } from "./card-sight.ts";
import { viewOf } from "./card-view.ts";
import { whileDrawing } from "./redraw-cards.ts";

const FRAME_ACTIONS: Record<string, Action<Card>> = {
  undo: ({ id }) => answerAsGm(id, "undo", {}),
  undoStep: ({ id }, target) => answerAsGm(id, "undo", { key: dataOf(target, "step") }),
  confirm: ({ id }) => answerAsGm(id, "confirm", {}),
  cancel: ({ id }) => cancelCard(id),
  retry: ({ id }) => retryCard(id),
  reveal: ({ message }) => message.update({ blind: false, whisper: [] }),
};

/** Handles clicks on a card's controls, wherever they are drawn. */
export async function actOnCard(card: Card, name: string, target: HTMLElement, event: MouseEvent): Promise<unknown> {
  const view = await viewOf(card.message.type);
  return (view?.actions?.[name] ?? FRAME_ACTIONS[name])?.(card, target, event);
}

/** A card is replaced whole when it changes, so the new one takes the focus if the old one had it. */
function keepFocus(id: string, content: HTMLElement): void {
  const drawn = content.querySelector<HTMLElement>(".tr-card");
  if (!drawn || !document.activeElement?.matches(`[data-message-id="${id}"] .message-content :focus-visible`)) return;
  drawn.tabIndex = -1;
  setTimeout(() => document.activeElement === document.body && drawn.focus());
}

/** The rows that this user has unfolded on each card. */
const unfolded = new WeakMap<ChatMessage, Set<string>>();

/** A card that is drawn again leaves open the rows that were open. */
function keepFolds(message: ChatMessage, content: HTMLElement): void {
  const open = unfolded.get(message) ?? new Set();
  unfolded.set(message, open);
  for (const fold of content.querySelectorAll<HTMLDetailsElement>(".tr-fold")) {
    const row = fold.parentElement?.dataset.index ?? "";
    if (open.has(row)) fold.open = true;
    fold.addEventListener("toggle", () => toggle(open, row, fold.open));
  }
}

/** The card takes the place of what Foundry drew, and stands above what modules have added in their hooks. */
function putCard(message: ChatMessage, content: HTMLElement, html: string): void {
  const added = message.content.includes("<") ? [] : content.querySelectorAll(":scope > :not(.dice-roll)");
  content.replaceChildren(...added);
  content.insertAdjacentHTML("afterbegin", html);
}

function isAboutToSettle(card: Card | null): boolean {
  return !!card && !!settlerOf(card.message)?.isSelf && hasStepsDue(card);
}

/** Draws each card from its data. */
export class CardMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  override get visible(): boolean {
    const message = this as ChatMessage;
    if (super.visible) return isShown(message);
    const card = game.user.isGM && cardIn(message);
    return !!card && sightOf(card) !== "nothing";
  }

  override get alias(): string {
    const actor = cardIn(this) && ChatMessage.getSpeakerActor(this.speaker);
    return actor ? nameOf({ actor: actor.uuid, name: super.alias }) : super.alias;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const message = this as ChatMessage;
    if (isFormat1Card(message)) await loadCardReader();
    // Everybody is waiting for the write that settles a card, so that goes out before the card is drawn.
    if (isAboutToSettle(cardIn(message))) await pause(0);
    const element = await super.renderHTML(options);
    const card = cardIn(message);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (isFormat1Card(message)) {
      // Until it could be read, nobody knew who may see it.
      if (!this.visible) element.style.display = "none";
      if (!card) content?.replaceChildren(t("Upgrade.unreadable"));
      if (!card || !this.visible) return element;
    }
    if (content && !card && this.isRoll && mayRead(message)) await addApplyButtons(message, content);
    const html = card && (await whileDrawing(card.id, cardHtml(card)));
    if (!content || !html) return element;
    putCard(message, content, html);
    keepFolds(message, content);
    keepFocus(card.id, content);
    onAction(content, (...click) => actOnCard(cardIn(message) ?? card, ...click));
    return element;
  }
}
