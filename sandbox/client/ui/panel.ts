import type { Data } from "../../shared/utils.ts";
import { ApplicationV2 } from "../applications/api/application.ts";
import { redraw, type Child } from "../applications/dom.ts";
import { Hooks } from "../hooks.ts";

export function onHooks(hooks: string[], listener: () => unknown): void {
  for (const hook of hooks) Hooks.on(hook, () => void listener());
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

  protected override _onFirstRender(): Promise<void> {
    onHooks(this._hooks, () => this.render());
    return Promise.resolve();
  }

  protected override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, children);
  }
}
