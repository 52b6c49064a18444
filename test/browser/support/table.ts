import { test as base, expect } from "@playwright/test";
import { TestTable } from "./test-table.ts";

export { expect };
export { loadDice, unusedDice } from "./dice.ts";

/**
 * Gives each test a table of its own, with a fresh practice world.
 * `test.use({ savedWorld: "test/fixtures/some-world.json" })` opens a copy of a saved world instead.
 */
export const test = base.extend<{ savedWorld: string | undefined; systemDir: string | undefined; table: TestTable }>({
  savedWorld: [undefined, { option: true }],
  systemDir: [undefined, { option: true }],
  table: async ({ browser, savedWorld, systemDir }, use) => {
    const table = await TestTable.open(browser, { savedWorld, systemDir });
    await use(table);
    await table.close();
    expect(table.problems(), "errors in the browser").toEqual([]);
  },
});
