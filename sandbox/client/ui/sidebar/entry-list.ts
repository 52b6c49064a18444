import { element, type Attributes } from "../../applications/dom.ts";
import { words } from "../../applications/words.ts";
import { game } from "../../game.ts";
import { dragSource } from "../drops.ts";

export interface Entry {
  id: string;
  uuid: string;
  name: string;
  img?: string | null;
}

export function thumbnail(src: string | null | undefined): HTMLElement | null {
  return src ? element("img", { class: "thumbnail", src, alt: "", loading: "lazy", draggable: "false" }) : null;
}

export function entryRow(
  { id, name, img }: Omit<Entry, "uuid">,
  open: () => unknown,
  attributes: Attributes = {},
): HTMLElement {
  // Not a <button>: Firefox starts no drag from one.
  const onkeydown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    open();
  };
  const link = element("a", { class: "entry-name", role: "button", tabindex: 0, "data-key": id, onkeydown }, name);
  return element(
    "li",
    { class: "directory-item entry", "data-entry-id": id, onclick: open, ...attributes },
    thumbnail(img),
    link,
  );
}

/** A search box and the draggable documents that match it, by name. */
export class EntryList {
  #query = "";

  draw(type: string, entries: Entry[], open: (id: string) => unknown): [search: HTMLElement, list: HTMLElement] {
    const rows = entries
      .toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang))
      .map((entry) =>
        entryRow(
          entry,
          () => open(entry.id),
          dragSource(() => ({ type, uuid: entry.uuid })),
        ),
      );
    const label = words("Search");
    const search = element("input", {
      type: "search",
      name: "search",
      value: this.#query,
      placeholder: label,
      "aria-label": label,
    });
    const filter = (): void => {
      this.#query = search.value;
      for (const row of rows) row.hidden = !row.textContent.toLowerCase().includes(this.#query.toLowerCase());
    };
    search.addEventListener("input", filter);
    filter();
    return [search, element("ol", { class: "directory-list plain" }, ...rows)];
  }
}
