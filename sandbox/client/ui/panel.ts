import type { Data } from "../../shared/utils.ts";
import { ApplicationV2 } from "../applications/api/application.ts";
import { redraw, type Child } from "../applications/dom.ts";
import { Hooks } from "../hooks.ts";

type HookFilter = (hook: string, details: Data) => boolean;

/** Calls the listener once for a burst of hooks, such as those of one batch of writes. */
export function onHooks(hooks: string[], listener: () => unknown, matters: HookFilter = () => true): void {
  let due = false;
  const call = (): void => {
    due = false;
    void listener();
  };
  for (const hook of hooks) {
    Hooks.on(hook, (_subject: unknown, details: Data) => {
      if (due || !matters(hook, details)) return;
      due = true;
      queueMicrotask(call);
    });
  }
}

/** The hooks that fire when documents of these kinds are created, updated or deleted. */
export function changesTo(...documentNames: string[]): string[] {
  return documentNames.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
}

/** A frameless part of the screen, which takes the place of the element that has its id. */
export class Panel extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { tag: "section", window: { frame: false, positioned: false } };

  /** The hooks after which the panel is drawn again. */
  protected get _hooks(): string[] {
    return [];
  }

  protected _matters(_hook: string, _details: Data): boolean {
    return true;
  }

  protected override _onFirstRender(): Promise<void> {
    onHooks(
      this._hooks,
      () => this.render(),
      (hook, details) => this._matters(hook, details),
    );
    return Promise.resolve();
  }

  protected override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, children);
  }
}
