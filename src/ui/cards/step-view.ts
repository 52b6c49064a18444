import { word, wordAs } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import type { Card, Step } from "../../play/engine/card.ts";
import { openSteps, waitOf } from "../../play/engine/step-state.ts";
import { figureOf, seenOf } from "./secrets.ts";

/** What the `tr-step` partial draws: what one step did, or why it hasn't. */
export interface StepView {
  key: string;
  state: string;
  status: string;
  lines: string[];
  /** The arithmetic, for those who may see the actor's sheet. */
  working: string[];
  /** What matters most, in a word or two each. */
  brief: string[];
  canUndo: boolean;
}

function statusView(key: string, state: string, status: string): StepView {
  return { key, state, status, lines: [], working: [], brief: [], canUndo: false };
}

/** Each row asks for the open steps. A card is read afresh for each drawing, so they never go stale here. */
const openStepsByKey = new WeakMap<Card, Map<string, Step>>();

function waitingView(card: Card, key: string): StepView | null {
  if (!openStepsByKey.has(card)) openStepsByKey.set(card, new Map(openSteps(card).map((step) => [step.key, step])));
  const step = openStepsByKey.get(card)?.get(key);
  return step ? statusView(key, "waiting", t(`Card.wait.${waitOf(card, step)}`)) : null;
}

export function stepView(card: Card, key: string): StepView | null {
  const entry = card.ledger[key];
  if (!entry) return waitingView(card, key);
  if (entry.unsaved) return statusView(key, "failed", t("Card.state.failed"));
  const { state, actor = "", notes = [], secrets = [], changes = [] } = entry;
  const working = figureOf(actor, secrets) ?? [];
  // The reason for a refusal may quote a sheet, and is only told to whoever tried.
  const reasons = card.message.isAuthor || game.user.isGM ? notes.map(word) : [];
  return {
    key,
    state,
    status: state === "done" ? "" : t(`Card.state.${state}`),
    lines: state === "refused" ? reasons : seenOf(actor, notes),
    working: working.map(word),
    brief: state === "done" ? [...working, ...notes].flatMap((note) => wordAs("Brief", note) ?? []) : [],
    canUndo: game.user.isGM && state === "done" && changes.length > 0,
  };
}
