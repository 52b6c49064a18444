/** Runs in the page. Names whatever sticks out of the side of a window or card, or is cut off by its own box. */
export function overflowing(root: HTMLElement): string[] {
  const found = [];
  for (const frame of root.querySelectorAll(".tr-panels, .tr-card")) {
    const { left, right } = (frame.closest(".window-content") ?? frame).getBoundingClientRect();
    for (const node of frame.querySelectorAll("*")) {
      const box = node.getBoundingClientRect();
      if (box.width <= 1 || !node.checkVisibility() || node.closest("svg, select")) continue;
      const cutOff = node.matches("button, [role=tab]") && node.scrollWidth > node.clientWidth + 2;
      if (cutOff || box.left < left - 1 || box.right > right + 1) found.push(node.outerHTML.slice(0, 100));
    }
  }
  return found;
}
