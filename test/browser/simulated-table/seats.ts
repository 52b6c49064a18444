import type { Page } from "@playwright/test";
import type { TestTable } from "../support/test-table.ts";

/** A user at the simulated table, who may be away. */
export class Seat {
  present = false;
  /** What this user has started and not yet seen finish. */
  readonly #underWay = new Set<Promise<unknown>>();
  #address = "";
  page!: Page;

  constructor(
    readonly name: "Gamemaster" | "Assistant" | "Player1" | "Player2",
    readonly latency: number,
    private readonly seed: number,
  ) {}

  get isGM(): boolean {
    return !this.name.startsWith("Player");
  }

  async join(table: TestTable): Promise<void> {
    this.page = await table.join(this.name, { latency: this.latency });
    this.#address = this.page.url();
    await this.#prepare();
  }

  /** Starts something in the page, and doesn't wait for it. */
  start(work: (argument) => unknown, argument: unknown, failures: string[]): void {
    const done = this.page.evaluate(work, argument).catch(({ message }) => {
      const expected = /Refusal|does not exist|lacks permission|context was destroyed/.test(message);
      if (!expected) failures.push(`${this.name}: ${message}`);
    });
    this.#underWay.add(done);
    void done.then(() => this.#underWay.delete(done));
  }

  async finished(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  async leave(): Promise<void> {
    this.present = false;
    await this.page.goto("about:blank");
  }

  async return(): Promise<void> {
    await this.page.goto(this.#address, { waitUntil: "commit" });
    await this.#prepare();
  }

  async #prepare(): Promise<void> {
    await this.page.addInitScript(quietenLostRaces);
    await this.page.waitForFunction(() => globalThis.game?.ready, null, { polling: 20 });
    await this.page.evaluate(quietenLostRaces);
    await this.page.evaluate(
      (state) => {
        CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
      },
      1 + ((this.seed * 7919 + this.latency * 104_729) % 2147483646),
    );
    this.present = true;
  }
}

/** A batch that loses a race with a deletion is refused, and Foundry logs that. The system must then recover. */
function quietenLostRaces(): void {
  const report = console.error;
  console.error = (error, ...rest) => /does not exist!$/.test(error?.message) || report(error, ...rest);
}
