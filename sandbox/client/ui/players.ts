import type { Data } from "../../shared/utils.ts";
import { element, type Child } from "../applications/dom.ts";
import { words } from "../applications/words.ts";
import { game } from "../game.ts";
import { Panel } from "./panel.ts";

export class Players extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "players" };

  protected override get _hooks(): string[] {
    return ["userConnected", "updateUser"];
  }

  protected override _renderHTML(): Child[] {
    const rows = game.users.contents
      .filter(({ active }) => active)
      .map(({ id, name }) =>
        element("li", { "data-user-id": id, "aria-current": id === game.user.id && "true" }, name),
      );
    return [element("ul", { class: "plain", "aria-label": words("Players") }, ...rows)];
  }
}
