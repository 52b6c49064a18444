import type { Data } from "../../../shared/utils.ts";

type Step = "dragstart" | "dragover" | "drop" | "dragenter" | "dragleave" | "dragend";

interface DragDropOptions {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<Step, (event: DragEvent) => unknown>>;
}

export function startDrag(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export class DragDrop {
  static implementation = DragDrop;

  readonly #options: DragDropOptions;

  constructor(options: DragDropOptions = {}) {
    this.#options = options;
  }

  /** Handlers are assigned, not added: binding twice does not double them, and a second controller replaces the first. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector } = this.#options;
    const draggable = this.can("dragstart", dragSelector);
    for (const source of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = draggable;
      this.#assign(source, ["dragstart", "dragend"], draggable);
    }
    const targets =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const target of targets) {
      this.#assign(target, ["dragover", "drop", "dragenter", "dragleave"], this.can("drop", dropSelector));
    }
    return this;
  }

  can(action: "dragstart" | "drop", selector?: string | null): boolean {
    return this.#options.permissions?.[action]?.(selector) ?? true;
  }

  callback(event: DragEvent, step: Step): void {
    void this.#options.callbacks?.[step]?.(event);
  }

  #assign(target: HTMLElement, steps: Step[], allowed: boolean): void {
    for (const step of steps) target[`on${step}`] = allowed ? (event): void => this.#handle(event, step) : null;
  }

  #handle(event: DragEvent, step: Step): void {
    if (step === "dragover" || step === "drop") event.preventDefault();
    this.callback(event, step);
    if (step === "dragstart" && event.dataTransfer?.items.length) event.stopPropagation();
  }
}
