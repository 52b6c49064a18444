import { instances } from "../../applications/api/application.ts";
import { element, iconButton } from "../../applications/dom.ts";
import { words } from "../../applications/words.ts";
import { Hooks } from "../../hooks.ts";

const TAB_ICONS = {
  chat: "comments",
  combat: "hand-fist",
  scenes: "map",
  actors: "user",
  items: "suitcase",
  journal: "book-open",
  tables: "table-list",
  macros: "code",
  compendium: "book-atlas",
  settings: "gears",
};

class Sidebar {
  readonly element = element("aside", { id: "sidebar" });
  #tabs: HTMLElement[] = [];

  /** Draws the tabs, and an empty place for each panel. */
  draw(): HTMLElement {
    this.#tabs = Object.entries(TAB_ICONS).map(([id, glyph]) =>
      iconButton(glyph, words(`Sidebar.${id}`), {
        id: `sidebar-tab-${id}`,
        role: "tab",
        "data-tab": id,
        "aria-controls": id,
        onclick: () => this.changeTab(id),
      }),
    );
    const onkeydown = (event: KeyboardEvent): void => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      const next = this.#tabs.at((this.#tabs.indexOf(event.target as HTMLElement) + step) % this.#tabs.length);
      next?.focus();
      next?.click();
    };
    const list = { id: "sidebar-tabs", role: "tablist", "aria-orientation": "vertical", onkeydown };
    this.element.ariaLabel = words("Sidebar.Title");
    this.element.append(
      element("div", list, ...this.#tabs),
      ...Object.keys(TAB_ICONS).map((id) => element("section", { id })),
    );
    return this.element;
  }

  changeTab(id: string): void {
    for (const tab of this.#tabs) {
      const active = tab.dataset.tab === id;
      tab.ariaSelected = String(active);
      tab.tabIndex = active ? 0 : -1;
    }
    for (const panel of this.element.querySelectorAll(".sidebar-tab"))
      panel.classList.toggle("active", panel.id === id);
    Hooks.callAll("changeSidebarTab", instances.get(id));
  }
}

export const sidebar = new Sidebar();
