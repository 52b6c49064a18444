import type { Entry } from "../../data/cards/card-model.ts";
import { gmConfirmsEffects } from "../../data/settings.ts";
import { actorAt } from "../../foundry/documents.ts";
import { kindOf, settlerOf, type Card, type Move, type Step, type Waiting, cardById } from "./card.ts";
import { owns } from "./ownership.ts";
import { keptIds } from "./pending.ts";

/** Why a step hasn't happened: `due` means that the settling client is about to do it. */
export type Wait = "due" | "earlierStep" | "reveal" | "confirmation" | "gm";

export function openSteps(card: Card): Step[] {
  if (card.undone || card.settled) return [];
  return (kindOf(card.message.type)?.steps(card) ?? []).filter(({ key }) => !card.ledger[key]);
}

export function waitOf(card: Card, step: Step): Wait {
  const earlier: Entry | undefined = step.after ? card.ledger[step.after] : undefined;
  if (step.after && (!earlier || earlier.state === "failed")) return "earlierStep";
  const settler = settlerOf(card.message);
  if (!settler) return "gm";
  const actor = actorAt(step.actor);
  if (!actor || (earlier && earlier.state !== "done")) return "due";
  const { blind, whisper } = card.message;
  if ((blind && !step.evenBlind) || (whisper.length > 0 && step.telltale)) return "reveal";
  const gated = step.confirm === "always" || (step.confirm === "bySetting" && gmConfirmsEffects());
  if (gated && !card.confirmed) return "confirmation";
  const others = (step.others ?? []).flatMap((uuid) => actorAt(uuid) ?? []);
  return (step.own || owns(settler, actor)) && others.every((other) => owns(settler, other)) ? "due" : "gm";
}

export function hasStepsDue(card: Card): boolean {
  return openSteps(card).some((step) => waitOf(card, step) === "due");
}

export function hasUnsaved({ ledger }: Card): boolean {
  return Object.values(ledger).some(({ unsaved }) => unsaved);
}

export function waitingOf(card: Card): Waiting | null {
  return (!card.undone && kindOf(card.message.type)?.waits?.(card)) || null;
}

export function moveOf(card: Card): Move<object> | null {
  return (waitingOf(card) && kindOf(card.message.type)?.movesOn?.(card)) || null;
}

export function isUnfinished(card: Card): boolean {
  return openSteps(card).length > 0 || !!waitingOf(card) || hasUnsaved(card);
}

/** The unfinished cards that concern an actor, whichever actor keeps them. */
export function pendingOn({ uuid }: Actor): Card[] {
  const cards = keptIds().flatMap((id) => cardById(id) ?? []);
  return cards.filter(isUnfinished).filter((card) => {
    const { actor, others = [] } = waitingOf(card) ?? {};
    return [card.kept?.actor.uuid, actor, ...others, ...openSteps(card).map((step) => step.actor)].includes(uuid);
  });
}
