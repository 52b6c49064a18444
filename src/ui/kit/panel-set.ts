import { t } from "../../foundry/words.ts";
import {
  allowDragging,
  warnIfRefused,
  closest,
  dataOf,
  onAction,
  submitOnEnter,
  type Field,
  keepKeys,
} from "./actions.ts";
import { commitField } from "./field-values.ts";
import { morph } from "./morph.ts";
import { stepByArrowKeys } from "./number-fields.ts";
import type { Mode, Panel } from "./panel.ts";
import { renderView } from "./templates.ts";
import { followUser } from "./user-window.ts";

interface Host<Subject> {
  id: string;
  subject(): Subject;
  redraw(): Promise<unknown>;
  isEditable?(): boolean;
  /** Moves the window back onto the screen. */
  fit?(): unknown;
  /** Saves a field that has a `name`. */
  save?(field: Field): Promise<void>;
}

/** The HTML of each panel that has changed, and the panels that are to be seen. */
export interface Drawing {
  changed: Map<object, string>;
  shown: Set<object>;
}

function div(className: string, properties: Partial<HTMLElement> = {}): HTMLElement {
  return Object.assign(document.createElement("div"), { className }, properties);
}

/** The column of this name at the end of an element, which is made if the last panel stood in none. */
function columnIn(parent: HTMLElement, name: string): HTMLElement {
  const last = parent.lastElementChild;
  const columns = last?.matches(".tr-columns") ? last : parent.appendChild(div("tr-columns"));
  return columns.querySelector(`.tr-column-${name}`) ?? columns.appendChild(div(`tr-column tr-column-${name}`));
}

/** Draws a window's panels, and passes what the user does in each to its handlers. */
export class PanelSet<Subject> {
  tab = "";
  /** Null for a window that is always open to editing. Templates see it as `reading`, and `turnsTo` for its button. */
  mode: Mode | null = null;
  readonly #host: Host<Subject>;
  readonly #panels: Panel<Subject>[];
  readonly #elements = new Map<Panel<Subject>, HTMLElement>();
  readonly #views = new Map<Panel<Subject>, string>();
  #body: HTMLElement | null = null;
  #wasEditable: boolean | undefined;

  constructor(host: Host<Subject>, panels: readonly Panel<Subject>[]) {
    const firstOnTab = panels.findIndex((panel) => panel.tab);
    this.#host = host;
    this.#panels = firstOnTab < 0 ? [...panels] : panels.toSpliced(firstOnTab, 0, this.#tabBar());
  }

  async draw(isFirstRender: boolean): Promise<Drawing> {
    // Foundry disables an observer's controls after each render, and only drawing them afresh enables them again.
    const editable = this.#host.isEditable?.();
    if (isFirstRender || editable !== this.#wasEditable) this.#views.clear();
    this.#wasEditable = editable;
    if (this.mode && !editable) this.mode = "reading";
    const reading = this.mode === "reading";
    const turnsTo = this.mode && editable && (reading ? "editing" : "reading");
    const subject = this.#host.subject();
    const tabs = this.#tabs(subject);
    if (!tabs.includes(this.tab)) this.tab = tabs[0] ?? "";
    const shown = this.#panels.filter(
      (panel) =>
        (panel.tab ?? this.tab) === this.tab &&
        (panel.mode ?? this.mode) === this.mode &&
        (panel.visible?.(subject) ?? true),
    );
    const changed = new Map<object, string>();
    // A panel of one mode or column may have the same fields as another, so it is emptied when it goes out of sight.
    for (const panel of this.#panels.filter((each) => (each.mode ?? each.column) && !shown.includes(each))) {
      if (this.#views.delete(panel)) changed.set(panel, "");
    }
    for (const panel of shown) {
      const view = { ...(await panel.view(subject)), reading, turnsTo };
      const print = JSON.stringify(view);
      if (this.#views.get(panel) !== print)
        changed.set(panel, await renderView(panel.template, { ...view, rootId: this.#host.id }));
      this.#views.set(panel, print);
    }
    return { changed, shown: new Set(shown) };
  }

  place({ changed, shown }: Drawing, content: HTMLElement): void {
    if (!content.contains(this.#elements.values().next().value ?? null)) this.#build(content);
    for (const [panel, element] of this.#elements) {
      const html = changed.get(panel);
      if (html !== undefined) morph(element, html);
      element.hidden = !shown.has(panel);
    }
    for (const group of content.querySelectorAll<HTMLElement>(".tr-columns, .tr-column")) {
      group.hidden = !group.querySelector(".tr-panel:not([hidden])");
    }
    if (this.#body) this.#body.hidden = !this.tab;
    this.#body?.setAttribute("aria-label", this.tab && t(`Tab.${this.tab}`));
  }

  #tabs(subject: Subject): string[] {
    return [
      ...new Set(this.#panels.flatMap((panel) => (panel.tab && (panel.visible?.(subject) ?? true) ? [panel.tab] : []))),
    ];
  }

  #tabBar(): Panel<Subject> {
    return {
      template: "kit/tabs",
      visible: (subject) => this.#tabs(subject).length > 0,
      view: (subject) => ({
        tabs: this.#tabs(subject).map((id) => ({ id, label: t(`Tab.${id}`), active: id === this.tab })),
      }),
    };
  }

  #build(content: HTMLElement): void {
    const root = div("tr-panels");
    this.#body = null;
    for (const panel of this.#panels) {
      const element = div("tr-panel");
      element.dataset.panel = panel.template;
      if (panel.tab) this.#body ??= root.appendChild(div("tr-tab-body", { role: "tabpanel", tabIndex: 0 }));
      const parent = (panel.tab && this.#body) || root;
      (panel.column ? columnIn(parent, panel.column) : parent).append(element);
      this.#elements.set(panel, element);
      this.#listen(panel, element);
    }
    keepKeys(root);
    followUser(root);
    allowDragging(root);
    submitOnEnter(root);
    stepByArrowKeys(root);
    this.#listenToTabs(root);
    root.addEventListener("click", (event) => {
      const turn = closest(event, "[data-turns-to]");
      if (turn && event.detail < 2) void warnIfRefused(() => this.#turnTo(dataOf(turn, "turns-to") as Mode, root));
    });
    content.replaceChildren(root);
    // A window that is as tall as its content grows downwards, as when a fold opens, and its button would be out of reach.
    new ResizeObserver(() => {
      if (content.getBoundingClientRect().bottom > innerHeight) this.#host.fit?.();
    }).observe(root);
  }

  /** Text that is still in an open editor is saved first, since the editor goes. */
  async #turnTo(mode: Mode, root: HTMLElement): Promise<void> {
    for (const editor of root.querySelectorAll<Field & { open: boolean }>("prose-mirror")) {
      if (editor.open) await this.#host.save?.(editor);
    }
    this.mode = mode;
    await this.#host.redraw();
  }

  #listen(panel: Panel<Subject>, element: HTMLElement): void {
    const host = this.#host;
    onAction(element, (name, target, event) => panel.actions?.[name]?.(host.subject(), target, event));
    element.addEventListener("input", (event) => {
      const field = closest<Field>(event, "[data-input]");
      if (!field) return;
      void warnIfRefused(async () => {
        await panel.inputs?.[dataOf(field, "input")]?.(host.subject(), field);
        await host.redraw();
      });
    });
    element.addEventListener("change", (event) => {
      const field = closest<Field>(event, "[data-change], [name]");
      const handler = field && panel.changes?.[field.dataset.change ?? ""];
      if (!field || (!handler && !host.save)) return;
      void commitField(field, async () => {
        await (handler ? handler(host.subject(), field) : host.save?.(field));
        await host.redraw();
      });
    });
  }

  #listenToTabs(root: HTMLElement): void {
    const open = (tab: HTMLElement | null | undefined): void => {
      if (!tab) return;
      this.tab = dataOf(tab, "tab-id");
      tab.focus();
      void this.#host.redraw();
    };
    root.addEventListener("click", (event) => open(closest(event, "[data-tab-id]")));
    root.addEventListener("keydown", (event) => {
      const tab = closest(event, "[data-tab-id]");
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!tab || !step) return;
      // Foundry would pan the map.
      event.stopPropagation();
      const tabs = [...root.querySelectorAll<HTMLElement>("[data-tab-id]")];
      open(tabs.at((tabs.indexOf(tab) + step) % tabs.length));
    });
  }
}
