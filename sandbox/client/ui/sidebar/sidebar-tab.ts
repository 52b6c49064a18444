import type { Data } from "../../../shared/utils.ts";
import type { RenderOptions } from "../../applications/api/options.ts";
import { element, type Child } from "../../applications/dom.ts";
import { Panel } from "../panel.ts";
import { sidebar } from "./sidebar.ts";

export function directoryLayout(actions: Child[], search: Child, list: HTMLElement): Child[] {
  const buttons = element("div", { class: "header-actions action-buttons flexrow" }, ...actions);
  return [
    element("header", { class: "directory-header" }, buttons, search),
    list,
    element("footer", { class: "directory-footer action-buttons" }),
  ];
}

export class AbstractSidebarTab extends Panel {
  static override DEFAULT_OPTIONS: Data = { classes: ["tab", "sidebar-tab"] };

  activate(): void {
    sidebar.changeTab(this.id);
  }

  protected override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const root = await super._renderFrame(options);
    root.role = "tabpanel";
    root.setAttribute("aria-labelledby", `sidebar-tab-${this.id}`);
    return root;
  }
}
