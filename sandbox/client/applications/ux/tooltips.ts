import { cleanHTML } from "../../../shared/clean-html.ts";
import { closest, element } from "../dom.ts";
import { labelText } from "../words.ts";

const DELAY_MS = 500;
const GAP = 5;

function show(tooltip: HTMLElement, target: HTMLElement): void {
  const { tooltip: keyOrHTML, tooltipText, tooltipHtml } = target.dataset;
  // `data-tooltip` is read as HTML, as in Foundry. Only `data-tooltip-text` is safe for a user's words.
  if (tooltipText || !(tooltipHtml || keyOrHTML)) tooltip.textContent = tooltipText ?? target.ariaLabel;
  else tooltip.innerHTML = cleanHTML(tooltipHtml ?? labelText(keyOrHTML ?? ""));
  if (!target.isConnected || !tooltip.textContent) return;
  tooltip.showPopover();
  const { left, width, top, bottom } = target.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  tooltip.style.left = `${Math.max(0, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth))}px`;
  tooltip.style.top = `${bottom + GAP + offsetHeight > innerHeight ? top - GAP - offsetHeight : bottom + GAP}px`;
}

export function activateTooltips(): void {
  const tooltip = element("div", { id: "tooltip", role: "tooltip", popover: "manual" });
  document.body.append(tooltip);
  let timer: number | undefined;
  const hide = (): void => {
    clearTimeout(timer);
    tooltip.hidePopover();
    tooltip.replaceChildren();
  };
  document.addEventListener("pointerdown", hide);
  document.addEventListener("keydown", hide);
  document.addEventListener("pointerover", (event) => {
    hide();
    const target = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (target) timer = window.setTimeout(() => show(tooltip, target), DELAY_MS);
  });
}
