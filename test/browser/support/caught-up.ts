import type { Page } from "@playwright/test";

/** Resolves once these pages have applied every write that the server has received, whoever sent it. */
export async function caughtUp(...pages: Page[]): Promise<void> {
  await Promise.all(pages.map((page) => page.evaluate(() => globalThis.practiceTable.caughtUp())));
}
