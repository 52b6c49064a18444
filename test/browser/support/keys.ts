import { expect, type Locator } from "@playwright/test";

const MOST_PRESSES = 150;

/**
 * Presses a key until the control has the focus, which must then be plain to see. With no key given, that is Tab or
 * Shift+Tab, whichever leads towards it.
 */
export async function reach(control: Locator, key?: string): Promise<void> {
  const element = await control.elementHandle();
  const isBehind = (node: Node) =>
    !!(node.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING);
  key ??= (await element.evaluate(isBehind)) ? "Shift+Tab" : "Tab";
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    if (await element.evaluate((node) => node === document.activeElement)) break;
    await control.page().keyboard.press(key);
  }
  await expect(control).toBeFocused();
  await expect(control).not.toHaveCSS("outline-style", "none");
}

/** Reaches a control `by` one key, and presses another on it. */
export async function press(
  control: Locator,
  { by, key = "Enter" }: { by?: string; key?: string } = {},
): Promise<void> {
  await reach(control, by);
  await control.page().keyboard.press(key);
}

export async function fromMenu(figure: Locator, name: string): Promise<void> {
  await press(figure, { key: "Shift+F10" });
  await press(figure.page().getByRole("menuitem", { name }), { by: "ArrowDown" });
}
