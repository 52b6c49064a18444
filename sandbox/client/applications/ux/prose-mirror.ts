import { element, iconButton, present } from "../dom.ts";
import { words } from "../words.ts";

/** Stands in for Foundry's rich-text editor with a plain editable area. */
export class HTMLProseMirrorElement extends HTMLElement {
  static tagName = "prose-mirror";
  static formAssociated = true;
  static observedAttributes = ["open", "disabled"];

  #value?: string;
  #enriched = "";
  #editor: HTMLElement | null = null;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor?.innerHTML ?? this.#value ?? this.getAttribute("value") ?? "";
  }

  set value(html: string) {
    this.#value = html;
    this.#draw();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get open(): boolean {
    return this.hasAttribute("open") || !this.hasAttribute("toggled");
  }

  set open(open: boolean) {
    this.toggleAttribute("open", open);
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.classList.contains("prosemirror")) return;
    this.#value = this.value;
    this.#enriched = this.innerHTML;
    this.classList.add("editor", "prosemirror");
    this.#draw();
  }

  /** Foundry's editor saves as it leaves the page, though by then its change event may reach no form. */
  disconnectedCallback(): void {
    if (this.isDirty()) this.save();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after || !this.classList.contains("prosemirror")) return;
    this.#draw();
    if (name === "open") this.dispatchEvent(new Event(this.open ? "open" : "close"));
  }

  isDirty(): boolean {
    return this.value !== this.#value;
  }

  override focus(): void {
    this.#editor?.focus();
  }

  save(): void {
    const changed = this.isDirty();
    this.#value = this.value;
    if (changed) this.#enriched = this.#value;
    this.dispatchEvent(new Event("save", { bubbles: true }));
    this.open = false;
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #draw(): void {
    const editing = this.open && !this.disabled;
    const content = element("div", { class: "editor-content" });
    content.innerHTML = (this.open ? this.#value : this.#enriched) ?? "";
    this.#editor = editing ? content : null;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    if (editing) {
      const ariaLabel = this.ariaLabel ?? words("RichText");
      Object.assign(content, { contentEditable: "true", role: "textbox", ariaMultiLine: "true", ariaLabel });
      content.classList.add("ProseMirror");
      content.addEventListener("keydown", (event) => {
        if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        this.save();
      });
    }
    const edit = (): void => {
      this.open = true;
      this.focus();
    };
    const control = editing
      ? iconButton("floppy-disk", words("SaveText"), { class: "icon save", onclick: () => this.save() })
      : iconButton("pen-to-square", words("EditText"), { class: "icon toggle", onclick: edit });
    this.replaceChildren(...present([content, !this.disabled && control]));
  }
}
