/** All that Foundry carries over a redraw. Half-typed text and the caret's place are lost. */
export interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
  details?: Record<string, boolean>;
}

function find(part: HTMLElement, selector: string): HTMLElement | null {
  return selector === "" ? part : part.querySelector(selector);
}

function syncedDetails(part: HTMLElement): [string, HTMLDetailsElement][] {
  const all = [...part.querySelectorAll<HTMLDetailsElement>("details[data-sync]")];
  return all.map((details) => [details.dataset.sync ?? "", details]);
}

function focusSelector(focused: Element | null): string | undefined {
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  const name = focused?.getAttribute("name");
  return focused && name ? `${focused.tagName}[name="${name}"]` : undefined;
}

export function recordPartState(part: HTMLElement, scrollable: string[]): PartState {
  return {
    focus: focusSelector(part.querySelector(":focus")),
    scrollPositions: scrollable.flatMap((selector): [string, number, number][] => {
      const area = find(part, selector);
      return area ? [[selector, area.scrollTop, area.scrollLeft]] : [];
    }),
    details: Object.fromEntries(syncedDetails(part).map(([key, details]) => [key, details.open])),
  };
}

export function restorePartState(part: HTMLElement, state: PartState): void {
  if (state.focus) find(part, state.focus)?.focus();
  for (const [selector, top, left] of state.scrollPositions ?? []) find(part, selector)?.scrollTo(left, top);
  for (const [key, details] of syncedDetails(part)) details.open = state.details?.[key] ?? details.open;
}
