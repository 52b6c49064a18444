import { registerCardKind, type Card, type CardKind } from "../../play/cards/card.ts";
import type { Action } from "../kit/actions.ts";
import { preloadTemplates } from "../kit/templates.ts";

export interface CardFace {
  title: string;
  subtitle?: string;
  img?: string;
}

/** How one type of card looks to this user. The frame around it adds its heading, Undo, Confirm and Reveal. */
export interface CardView<Facts extends object> {
  template: string;
  view(card: Card<Facts>): CardFace & Record<string, unknown>;
  actions?: Record<string, Action<Card<Facts>>>;
}

const views = new Map<string, object>();

export function registerCard<Facts extends object, Answers extends object>(
  kind: CardKind<Facts, Answers>,
  view: CardView<Facts>,
): void {
  registerCardKind(kind);
  views.set(kind.type, view);
  preloadTemplates([view.template]);
}

export function viewOf(type: string): CardView<object> | undefined {
  return views.get(type) as CardView<object> | undefined;
}
