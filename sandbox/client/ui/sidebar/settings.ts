import type { Data } from "../../../shared/utils.ts";
import { button, element, type Child } from "../../applications/dom.ts";
import { words } from "../../applications/words.ts";
import { game } from "../../game.ts";
import { SettingsConfig } from "../sheets/settings-config.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

export class Settings extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { id: "settings" };

  readonly #config = new SettingsConfig();

  protected override _renderHTML(): Child[] {
    const { title, version } = game.system;
    const configure = button(words("Settings.Title"), () => this.#config.render({ force: true }));
    return [
      element(
        "section",
        { class: "info" },
        element("h2", {}, title),
        element("p", {}, words("Settings.Version", { version })),
      ),
      element("section", { class: "settings flexcol" }, configure),
      element("section", { class: "access" }, element("a", { href: "./" }, words("Settings.Leave"))),
    ];
  }
}
