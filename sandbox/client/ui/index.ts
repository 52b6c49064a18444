import { instances } from "../applications/api/application.ts";
import { element, isTyping } from "../applications/dom.ts";
import { notifications } from "../applications/notifications.ts";
import { words } from "../applications/words.ts";
import { game } from "../game.ts";
import { ChatLog } from "./chat/chat-log.ts";
import { Hotbar } from "./hotbar.ts";
import { canvas } from "./map/canvas.ts";
import { mapView } from "./map/map-view.ts";
import { Players } from "./players.ts";
import { registerCoreSheets } from "./sheets/register.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { CompendiumDirectory } from "./sidebar/compendium-directory.ts";
import * as directories from "./sidebar/directories.ts";
import { Settings } from "./sidebar/settings.ts";
import { sidebar } from "./sidebar/sidebar.ts";
import { applyThemes, registerThemes } from "./theme.ts";
import "./styles/index.css";

export { renderMessageFrame } from "./chat/message-html.ts";
export { default as coreTranslations } from "./lang/en.json";
export { openCompendium } from "./sidebar/compendium.ts";
export { canvas };

export const ui = { notifications, sidebar };

/** As in Foundry, Escape closes every window, or else lets go of the selected tokens. */
function dismiss(event: KeyboardEvent): void {
  if (event.key !== "Escape" || isTyping(event)) return;
  const windows = [...instances.values()].filter((app) => app.hasFrame && app.element.ownerDocument === document);
  for (const app of windows) void app.close({ closeKey: true });
  if (windows.length === 0) canvas.tokens.releaseAll();
}

function layout(): HTMLElement {
  const banner = element(
    "header",
    { id: "practice-banner" },
    element("h1", {}, words("Title")),
    element("p", {}, words("Banner")),
  );
  const foot = element("div", { id: "ui-bottom" }, element("div", { id: "players" }), element("div", { id: "hotbar" }));
  const middle = element("section", { id: "ui-middle" }, element("header", { id: "ui-top" }));
  return element("div", { id: "interface" }, banner, mapView(), middle, foot, sidebar.draw());
}

export async function renderInterface(): Promise<void> {
  registerCoreSheets();
  registerThemes();
  applyThemes();
  document.body.prepend(layout(), notifications._element);
  document.addEventListener("keydown", dismiss);
  const panels = [
    ChatLog,
    CombatTracker,
    ...Object.values(directories),
    CompendiumDirectory,
    Settings,
    Hotbar,
    Players,
  ];
  const apps = panels.map((Panel) => new Panel());
  Object.assign(ui, Object.fromEntries(apps.map((app) => [app.id, app])));
  await canvas.draw(game.scenes.viewed);
  await Promise.all(apps.map((app) => app.render({ force: true })));
  sidebar.changeTab("chat");
  applyThemes();
}
