import { rowIndexOf } from "../kit/actions.ts";
import type { Panel } from "../kit/panel.ts";
import { OPEN_TAB } from "../kit/sheet-panels.ts";

/** A question at the top of a sheet that doesn't stand in the way of play. */
interface Offer {
  /** The question lapses if this item leaves the sheet. */
  item: Item;
  text: string;
  /** What the other answers would change. */
  detail?: string;
  /** The first is the usual answer, and is what holds if none is given. */
  answers: { label: string; act?(): unknown }[];
}

const offers = new Map<string, Offer[]>();

function openOffers({ uuid, items }: Actor): Offer[] {
  return offers.get(uuid)?.filter(({ item }) => items.get(item.id ?? "") === item) ?? [];
}

/** Puts a question to this user on an actor's sheet. Earlier ones come back as it is answered. */
export function offerOnSheet(actor: Actor, offer: Offer): void {
  offers.set(actor.uuid, [offer, ...openOffers(actor)]);
}

export const offerPanel: Panel<Actor> = {
  template: "actor/offer",
  visible: (actor) => openOffers(actor).length > 0,
  view(actor) {
    const [{ text, detail, answers } = {}] = openOffers(actor);
    return { text, detail, answers };
  },
  actions: {
    async answer(actor, control) {
      const [offer] = openOffers(actor);
      const tab = control.closest(".tr-panels")?.querySelector<HTMLElement>(OPEN_TAB);
      await offer?.answers[rowIndexOf(control)]?.act?.();
      offers.set(
        actor.uuid,
        openOffers(actor).filter((other) => other !== offer),
      );
      await actor.sheet?.render();
      // The button is gone, and a keyboard user goes on from the tabs.
      if (!control.checkVisibility() && [control, document.body].includes(document.activeElement as HTMLElement))
        tab?.focus();
    },
  },
};
