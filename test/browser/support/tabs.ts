import type { Browser, BrowserContextOptions, Page } from "@playwright/test";

/** What these do to a page outlasts a navigation. */
const LASTING = ["addInitScript", "emulateMedia", "exposeBinding", "exposeFunction", "route", "setViewportSize"];

/**
 * Opens a browser context with one page for each user. With `reuse`, a page goes on to the next test once it has left
 * the table, as starting a process and compiling the client and the system again take about a third of a second.
 */
export class Tabs {
  /** The last table's port. Compiled code is reused only for a script that has the same address. */
  port = 0;
  readonly #reusable = new WeakSet<Page>();
  readonly #spare: Page[] = [];

  constructor(
    private readonly browser: Browser,
    private readonly reuse = false,
  ) {}

  async open(options: BrowserContextOptions): Promise<Page> {
    const isUsual = this.reuse && Object.keys(options).length === 0;
    if (isUsual && this.#spare.length > 0) return this.#spare.pop();
    const page = await (await this.browser.newContext(options)).newPage();
    if (isUsual) this.#reuseUnlessAltered(page);
    return page;
  }

  /** `joinPage` is an address of the table's own origin, from which its storage can be cleared. */
  async close(page: Page, joinPage: string): Promise<void> {
    if (!this.#reusable.has(page) || page.isClosed() || page.context().pages().length > 1)
      return page.context().close();
    await page.goto(joinPage);
    await page.evaluate(() => localStorage.clear());
    for (const key of ["Alt", "Control", "Shift"]) await page.keyboard.up(key);
    await page.mouse.move(0, 0);
    await page.mouse.up();
    this.#spare.push(page);
  }

  #reuseUnlessAltered(page: Page): void {
    this.#reusable.add(page);
    for (const method of LASTING) {
      const usual = page[method].bind(page);
      page[method] = (...args) => {
        this.#reusable.delete(page);
        return usual(...args);
      };
    }
  }
}
