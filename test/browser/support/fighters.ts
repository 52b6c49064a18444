/** Putting the fighters on the map, and making them fight, from inside a page. */
import type { Page } from "@playwright/test";
import { BANDIT, FIGHTERS_TOKENS, HEKKEL } from "../../support/fighters.ts";

export { bandit, SOLDIER } from "../../support/fighters.ts";

/** Puts Hekkel, whom Player1 owns, and three unlinked bandits on the map in place of the raiders. */
export function muster(gm: Page): Promise<void> {
  return gm.evaluate(
    async ({ actors, tokens }) => {
      const { scene } = canvas;
      await Actor.createDocuments(actors, { keepId: true });
      await scene.deleteEmbeddedDocuments(
        "Token",
        scene.tokens.filter(({ actorLink }) => !actorLink).map(({ id }) => id),
      );
      const placed = tokens.map((token) => ({ ...game.actors.get(token.actorId).toObject().prototypeToken, ...token }));
      await scene.createEmbeddedDocuments("Token", placed, { keepId: true });
    },
    { actors: [HEKKEL, BANDIT], tokens: FIGHTERS_TOKENS },
  );
}

/** What a page knows of an actor, or of a token's actor. */
export function stateOf(page: Page, uuid: string) {
  return page.evaluate((uuid) => {
    const found = fromUuidSync(uuid);
    const { system, statuses, itemTypes } = found.actor ?? found;
    const wear = Object.fromEntries(itemTypes.weapon.map(({ name, system }) => [name, system.wear]));
    return { hp: system.hitPoints.value, mp: system.magicPoints.value, statuses: [...statuses].sort(), wear };
  }, uuid);
}

/** Attacks with no dialog, as a macro would. */
export function attack(page: Page, attacker: string, weapon: string, order: object): Promise<string> {
  return page.evaluate(
    async ([uuid, name, order]) => {
      const found = fromUuidSync(uuid);
      const item = (found.actor ?? found).items.getName(name);
      return game.system.api.attack(item.uuid, order).then(
        () => "",
        (error) => error.message,
      );
    },
    [attacker, weapon, order],
  );
}
