import type { Data } from "../applications/document-types.ts";
import { element, type Child } from "../applications/dom.ts";
import { page, words } from "../applications/foundry.ts";
import { Panel } from "./panel.ts";

export class Players extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "players" };

  protected override get _hooks(): string[] {
    return ["userConnected", "updateUser"];
  }

  protected override _renderHTML(): Child[] {
    const rows = page.game.users.contents
      .filter(({ active }) => active)
      .map(({ id, name }) =>
        element("li", { "data-user-id": id, "aria-current": id === page.game.user.id && "true" }, name),
      );
    return [element("ul", { class: "plain", "aria-label": words("Players") }, ...rows)];
  }
}
