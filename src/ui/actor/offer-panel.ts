import { dataOf } from "../kit/actions.ts";
import type { Panel } from "../kit/panel.ts";

/** A question at the top of a sheet that doesn't stand in the way of play. */
export interface Offer {
  text: string;
  /** What the other answers would change. */
  detail?: string;
  /** The first is the usual answer, and is what holds if none is given. */
  answers: { label: string; act?(): unknown }[];
}

const offers = new Map<string, Offer>();

/** Puts a question to this user on an actor's sheet, in place of any earlier one. */
export function offerOnSheet(actor: Actor, offer: Offer): void {
  offers.set(actor.uuid, offer);
}

export const offerPanel: Panel<Actor> = {
  template: "actor/offer",
  visible: (actor) => offers.has(actor.uuid),
  view: (actor) => offers.get(actor.uuid) ?? {},
  actions: {
    async answer(actor, control) {
      await offers.get(actor.uuid)?.answers[Number(dataOf(control, "index"))]?.act?.();
      offers.delete(actor.uuid);
      await actor.sheet?.render();
    },
  },
};
