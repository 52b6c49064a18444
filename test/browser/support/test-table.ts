import type { BrowserContextOptions, Page } from "@playwright/test";
import practiceWorld from "../../../sandbox/practice-world/index.ts";
import { STAGED_ERROR } from "../../../sandbox/server/faults.ts";
import type { Table } from "../../../sandbox/server/index.ts";
import type { Variants } from "../../../sandbox/shared/variants.ts";
import { CLIENT_DIR, SYSTEM_DIR } from "../../../tools/paths.ts";
import { alreadyGreeted } from "../../support/practice-world.ts";
import { startServer } from "../../support/server.ts";
import type { Tabs } from "./tabs.ts";

type UserName = "Gamemaster" | "Assistant" | "Player1" | "Player2";

export interface TableSetup {
  savedWorld?: string;
  emptyWorld?: boolean;
  inMemory?: boolean;
  systemDir?: string;
  variants?: Variants;
}

interface JoinOptions extends BrowserContextOptions {
  /** Milliseconds added to each round trip to the server. */
  latency?: number;
  /** A file to run in the page before anything else. */
  script?: string;
}

/** A sandbox server on a free port, under a route prefix, and the browsers that have joined it. */
export class TestTable {
  readonly #pages: Page[] = [];
  readonly #errors: string[] = [];
  readonly #expectedErrors: RegExp[] = [];

  private constructor(
    private readonly tabs: Tabs,
    readonly server: Table,
  ) {}

  static async open(tabs: Tabs, { emptyWorld, systemDir = SYSTEM_DIR, ...setup }: TableSetup = {}): Promise<TestTable> {
    const seed = emptyWorld ? {} : alreadyGreeted(practiceWorld);
    const options = { ...setup, systemDir, clientDir: CLIENT_DIR, routePrefix: "table", seed };
    const start = (port: number) => startServer({ ...options, port });
    const server = await start(tabs.port).catch((error) =>
      error.code === "EADDRINUSE" ? start(0) : Promise.reject(error),
    );
    tabs.port = Number(new URL(server.url).port);
    return new TestTable(tabs, server);
  }

  /** The join page's address, without a closing slash. */
  get url(): string {
    return this.server.url;
  }

  /** The write requests that the server has received, oldest first. */
  get writes() {
    return this.server.writes;
  }

  /** Stages a failure of the server. Errors that quote it don't fail the test. */
  get fail() {
    return this.server.fail;
  }

  /** Opens a browser of the user's own and waits until the game is ready. Joining twice gives a second tab. */
  async join(user: UserName, { latency = 0, script, ...options }: JoinOptions = {}): Promise<Page> {
    const page = await this.tabs.open(options);
    const context = page.context();
    this.#pages.push(page);
    context.on("weberror", (event) => this.#errors.push(`${user}: ${event.error().stack ?? event.error().message}`));
    context.on("console", (message) => {
      if (message.type() === "error") this.#errors.push(`${user}: ${message.text()} (${message.location().url})`);
    });
    if (script) await page.addInitScript({ path: script });
    await page.goto(`${this.url}/game?user=${user}${latency ? `&latency=${latency}` : ""}`, { waitUntil: "commit" });
    await this.#untilReady(page);
    return page;
  }

  async reload(page: Page): Promise<void> {
    await page.reload({ waitUntil: "commit" });
    await this.#untilReady(page);
  }

  /** Declares an error that the test causes on purpose. The test then fails if it does not happen. */
  expectError(pattern: RegExp): void {
    this.#expectedErrors.push(pattern);
  }

  /** Errors that nobody declared, and declared errors that never came. */
  problems(): string[] {
    const missing = this.#expectedErrors.filter((pattern) => !this.#errors.some((error) => pattern.test(error)));
    return [...this.#undeclaredErrors(), ...missing.map((pattern) => `No error matched ${pattern}`)];
  }

  async close(): Promise<void> {
    for (const page of this.#pages) page.context().removeAllListeners("console");
    await Promise.all(this.#pages.map((page) => this.tabs.close(page, `${this.url}/`)));
    for (const page of this.#pages) page.context().removeAllListeners("weberror");
    await this.server.close();
  }

  #undeclaredErrors(): string[] {
    return this.#errors.filter(
      (error) => !error.includes(STAGED_ERROR) && !this.#expectedErrors.some((pattern) => pattern.test(error)),
    );
  }

  /** Gives up at the first error, so that a system that cannot start fails at once and says why. */
  async #untilReady(page: Page): Promise<void> {
    await new Promise((resolve, reject) => {
      page.once("pageerror", reject);
      page
        .waitForFunction(() => globalThis.game?.ready, null, { polling: 20, timeout: 30_000 })
        .then(resolve, reject)
        .finally(() => page.off("pageerror", reject));
    });
  }
}
