import { onHook } from "../../foundry/hooks.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { notify } from "../../foundry/words.ts";
import { keepKeys } from "./actions.ts";
import { PanelSet, type Drawing } from "./panel-set.ts";
import type { Panel } from "./panel.ts";
import { focusedByUser, besideUser } from "./user-window.ts";

interface WindowOptions<Subject> {
  /** Names the window: opening it again replaces the one that is open. */
  id: string;
  title: string;
  width: number;
  /** Left out, the window is as tall as its content. */
  height?: number;
  subject: Subject;
  panels: readonly Panel<Subject>[];
  /** The window redraws when this actor changes, and closes when it or its token is deleted. */
  actor?: Actor;
  /** The hooks on which it redraws while it is open. */
  watch?: readonly string[];
  onClose?(): void;
}

/** The hooks for a window that shows an actor's numbers. */
export const ACTOR_CHANGES = [
  "updateActor",
  "deleteActor",
  "deleteToken",
  "createItem",
  "updateItem",
  "deleteItem",
  "updateSetting",
  "updateWorldTime",
];

const open = new Map<string, { close(): Promise<unknown> }>();

/** A dialog or tool window made of panels. On opening it focuses its `autofocus` element, or else its first control. */
export class PanelWindow<Subject> extends foundry.applications.api.ApplicationV2 {
  readonly panels: PanelSet<Subject>;
  readonly #setup: WindowOptions<Subject>;
  #opener: HTMLElement | null = null;
  #finishing = false;
  readonly #stopWatching: (() => void)[] = [];

  constructor(setup: WindowOptions<Subject>) {
    super({
      classes: ["tr", "tr-window", `tr-${setup.id}`],
      window: { title: setup.title, resizable: true },
      position: { width: setup.width, height: setup.height ?? "auto" },
    });
    this.#setup = setup;
    this.panels = new PanelSet(
      { id: this.id, subject: () => setup.subject, redraw: () => this.redraw(), fit: () => this.setPosition() },
      setup.panels,
    );
  }

  override get title(): string {
    return this.#setup.title;
  }

  async open(): Promise<this> {
    this.#opener = focusedByUser();
    void open.get(this.#setup.id)?.close();
    open.set(this.#setup.id, this);
    this.#stopWatching.push(...(this.#setup.watch ?? []).map((hook) => onHook(hook, () => void this.redraw())));
    const { actor } = this.#setup;
    if (actor) {
      actor.apps[this.id] = this;
      this.#stopWatching.push(() => void Reflect.deleteProperty(actor.apps, this.id));
    }
    await this.render({ ...besideUser(), force: true });
    keepKeys(this.element);
    const find = (selector: string): HTMLElement | null => this.element.querySelector(`.tr-panels ${selector}`);
    (find("[autofocus]") ?? find(":is(input, select, button)"))?.focus();
    // Escape closes this dialog alone, where Foundry's own closes every window. It leaves a tool (a window with a height
    // of its own) to Foundry, since that may hold unsaved work.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || this.#setup.height) return;
      event.stopPropagation();
      void this.close();
    });
    return this;
  }

  async redraw(): Promise<void> {
    await this.render();
  }

  /** Does what the window is for, and closes it. It stands still meanwhile, and stays open if the work fails. */
  async finish(work: () => Promise<unknown>): Promise<void> {
    this.#finishing = true;
    try {
      await work();
    } catch (error) {
      this.#finishing = false;
      await this.redraw();
      throw error;
    }
    await this.close();
  }

  /** If what it is about has gone, it says so and closes. */
  protected override _renderHTML(_context: object, { isFirstRender = false }): Promise<Drawing | null> {
    if (this.#finishing) return Promise.resolve(null);
    return this.panels.draw(isFirstRender).catch((error: unknown) => {
      if (!(error instanceof Refusal) || isFirstRender) throw error;
      if (this.#stopWatching.length > 0) notify("warn", error.message);
      this.#unwatch();
      void this.close();
      return null;
    });
  }

  protected override _replaceHTML(drawing: Drawing | null, content: HTMLElement): void {
    if (drawing) this.panels.place(drawing, content);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#unwatch();
    if (open.get(this.#setup.id) === this) open.delete(this.#setup.id);
    // Somebody playing by keyboard goes on from where they were.
    const page = this.#opener?.ownerDocument;
    if (page?.activeElement === page?.body) this.#opener?.focus();
    this.#setup.onClose?.();
  }

  #unwatch(): void {
    for (const stop of this.#stopWatching.splice(0)) stop();
  }
}
