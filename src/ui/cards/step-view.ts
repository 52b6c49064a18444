import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import type { Card } from "../../play/cards/card.ts";
import { openSteps, waitOf } from "../../play/cards/step-state.ts";
import { mayObserve } from "../../play/ownership.ts";

/** What the `tr-step` partial draws: what one step did, or why it hasn't. */
export interface StepView {
  key: string;
  state: string;
  status: string;
  lines: string[];
  /** The arithmetic, for those who may see the actor's sheet. */
  working: string[];
  canUndo: boolean;
}

export function stepView(card: Card, key: string): StepView | null {
  const entry = card.ledger[key];
  if (!entry) {
    const step = openSteps(card).find((step) => step.key === key);
    const wait = step && waitOf(card, step);
    return wait
      ? { key, state: "waiting", status: t(`Card.wait.${wait}`), lines: [], working: [], canUndo: false }
      : null;
  }
  const { state, actor = "", notes = [], secrets = [], changes = [] } = entry;
  return {
    key,
    state,
    status: state === "done" ? "" : t(`Card.state.${state}`),
    lines: notes.map(word),
    working: mayObserve(actor) ? secrets.map(word) : [],
    canUndo: game.user.isGM && state === "done" && changes.length > 0,
  };
}
