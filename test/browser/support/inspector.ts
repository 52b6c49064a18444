import { createRequire } from "node:module";
import { expect, type Locator, type Page } from "@playwright/test";
import { untranslated } from "./pseudo-locale.ts";
import { chatMessages } from "./screen.ts";
import { templatesIn } from "./template-marks.ts";
import type { TestTable } from "./test-table.ts";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Runs in the page. Every axe-core rule in the light theme, and contrast again in the dark one. */
async function violations(root: HTMLElement): Promise<string[]> {
  const found = [];
  const ours = { include: [root.querySelector(".window-content") ?? root], exclude: [".message-header"] };
  for (const theme of ["light", "dark"]) {
    for (const { classList } of [document.body, document.querySelector(".chat-log")]) {
      classList.toggle("theme-light", theme === "light");
      classList.toggle("theme-dark", theme === "dark");
    }
    for (const animation of document.getAnimations()) animation.cancel();
    const rules = theme === "dark" ? { runOnly: ["color-contrast"] } : {};
    const results = await axe.run(ours, { resultTypes: ["violations"], preload: false, ...rules });
    for (const { id, nodes } of results.violations) {
      const [{ html, failureSummary }] = nodes;
      found.push(`${theme}, ${id} ×${nodes.length}: ${html.slice(0, 140)} ${failureSummary}`.replace(/\s+/g, " "));
    }
  }
  return found;
}

/** Checks whatever it is shown for accessibility and for words that did not come from lang/. */
export class Inspector {
  /** Every template that has been inspected, by anybody. */
  static readonly templates = new Set<string>();
  static readonly findings: string[] = [];

  private constructor(readonly page: Page) {}

  /** The table must run the system that `writeMarkedSystem` makes. */
  static async join(table: TestTable, user: Parameters<TestTable["join"]>[0]): Promise<Inspector> {
    return new Inspector(await table.join(user, { script: AXE }));
  }

  async inspect(name: string, part: Locator, typed = ""): Promise<void> {
    await part.scrollIntoViewIfNeeded();
    const plain = (await part.evaluate(untranslated, typed)).map((text) => `hard-coded: ${text.slice(0, 120)}`);
    const found = [...(await part.evaluate(violations)), ...plain];
    Inspector.findings.push(...found.map((finding) => `${name}: ${finding}`));
    for (const template of await part.evaluate(templatesIn)) Inspector.templates.add(template);
  }

  /** Inspects every card in the chat, with all its arithmetic open. */
  async inspectChat(name: string): Promise<void> {
    const { page } = this;
    const usual = page.viewportSize();
    await page.locator("#chat details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    // Contrast can be judged only for what is in sight.
    await page.setViewportSize({ width: 900, height: 16_000 });
    await expect(chatMessages(page).first()).toBeInViewport();
    await this.inspect(name, page.locator("#chat .chat-log"));
    await page.setViewportSize(usual);
  }

  /** Opens a window and inspects it, runs `inside`, and closes it. */
  async visit(name: string, open: () => Promise<unknown>, inside?: (window: Locator) => Promise<void>): Promise<void> {
    const windows = this.page.locator(".application.tr");
    const before = await windows.count();
    await open();
    await expect(windows, name).toHaveCount(before + 1);
    const window = windows.nth(before);
    await (inside ? inside(window) : this.inspectTabs(name, window));
    await window.evaluate(({ id }) =>
      foundry.applications.instances
        .get(id)
        .close()
        .then(() => {}),
    );
  }

  async inspectTab(name: string, window: Locator, id: string): Promise<void> {
    const tab = window.locator(`[data-tab-id="${id}"]`);
    await tab.dispatchEvent("click");
    await expect(tab).toHaveAttribute("aria-selected", "true");
    await this.inspect(`${name}, ${id}`, window);
  }

  /** Inspects a window at each of its tabs, and runs what `atTab` gives for that tab. */
  async inspectTabs(name: string, window: Locator, atTab: Record<string, () => Promise<void>> = {}): Promise<void> {
    const tabs = await window.getByRole("tab").evaluateAll((tabs) => tabs.map(({ dataset }) => dataset.tabId));
    expect(tabs, name).toEqual(expect.arrayContaining(Object.keys(atTab)));
    if (tabs.length === 0) await this.inspect(name, window);
    const edit = window.locator("[data-turns-to=editing]");
    if ((await edit.count()) > 0) {
      await edit.dispatchEvent("click");
      await expect(edit).toHaveCount(0);
      await this.inspect(`${name}, editing`, window);
    }
    for (const id of tabs) {
      await this.inspectTab(name, window, id);
      await atTab[id]?.();
    }
  }

  /** Visits the window that each of these actions opens. */
  async visitActions(within: Locator, ...actions: string[]): Promise<void> {
    for (const action of actions) await this.visit(action, () => pressAction(within, action));
  }

  visitSheet(name: string, uuid: string, inside?: (window: Locator) => Promise<void>): Promise<void> {
    const open = (uuid) =>
      fromUuid(uuid).then(
        async (found) =>
          void (await (found.documentName === "Token" ? found.actor : found).sheet.render({ force: true })),
      );
    return this.visit(name, () => this.page.evaluate(open, uuid), inside);
  }
}

/** Presses a control by its action, as its words are in the pseudo-locale. */
export function pressAction(within: Locator, action: string): Promise<void> {
  return within.locator(`[data-act="${action}"]`).filter({ visible: true }).first().dispatchEvent("click");
}
