import { test as base, expect } from "@playwright/test";
import { Tabs } from "./tabs.ts";
import { type TableSetup, TestTable } from "./test-table.ts";

export { expect };
export { loadDice, unusedDice } from "./dice.ts";

/**
 * Gives each test a table of its own, with a fresh practice world. `test.use` may choose another: `savedWorld` opens a
 * copy of that file, and `emptyWorld` is a world that nobody has entered.
 */
export const test = base.extend<TableSetup & { table: TestTable }, { reuseTabs: boolean; tabs: Tabs }>({
  savedWorld: [undefined, { option: true }],
  emptyWorld: [false, { option: true }],
  inMemory: [false, { option: true }],
  systemDir: [undefined, { option: true }],
  variants: [undefined, { option: true }],
  reuseTabs: [false, { option: true, scope: "worker" }],
  tabs: [({ browser, reuseTabs }, use) => use(new Tabs(browser, reuseTabs)), { scope: "worker" }],
  table: async ({ tabs, savedWorld, emptyWorld, inMemory, systemDir, variants }, use) => {
    const table = await TestTable.open(tabs, { savedWorld, emptyWorld, inMemory, systemDir, variants });
    await use(table);
    await table.close();
    expect(table.problems(), "errors in the browser").toEqual([]);
  },
});
