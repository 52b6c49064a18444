import { present } from "../../rules/core/change.ts";
import { ActorPanelSheet } from "../actor/actor-sheet.ts";

function redrawSheets(wanted: (system: Actor["system"]) => boolean): void {
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof ActorPanelSheet && wanted(app.document.system)) void app.render();
  }
}

/** The time left on a spell, and what a cast waits for, change with no change to the sheet's own actor. */
export function refreshRunningPanels(): void {
  redrawSheets(
    ({ running, walls, sustained, pendingCasts }) =>
      Object.keys({ ...running, ...walls, ...sustained, ...pendingCasts }).length > 0,
  );
}

/** A caster's sheet lists their spells on others. */
export function refreshCastersOn({ uuid }: Actor): void {
  redrawSheets(({ sustained }) => present(sustained).some(([, { targets }]) => targets.includes(uuid)));
}

/** A card may be kept on one actor and listed on another's sheet. */
export function refreshPendingRows(_actor: Actor, changes: object): void {
  const paths = ["play", "tokenPlay"].map((field) => `system.${field}.pending`);
  if (paths.some((path) => foundry.utils.hasProperty(changes, path))) redrawSheets(() => true);
}

/** A sheet lists what a card offers only while that card is not in the chat. */
export function refreshOfferRows({ id }: ChatMessage): void {
  redrawSheets(({ pending }) => !!id && !!pending[id]);
}
