import { chromium, expect } from "@playwright/test";
import config from "../../../playwright.config.ts";
import { CHRISTENG, hitPoints, press } from "../../browser/support/casting.ts";
import { loadDice } from "../../browser/support/dice.ts";
import { chatMessages, selectToken, token, windowTitled } from "../../browser/support/screen.ts";

const soon = expect.configure({ timeout: 30_000 });

/** A GM joins the table at this address, starts the adventure, and drops Christeng into its pit. */
export async function startTheAdventure(url: string): Promise<void> {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const gm = await browser.newPage({ viewport: config.use.viewport });
    const errors = [];
    gm.on("pageerror", (error) => errors.push(error.message));
    gm.on("console", (message) => message.type() === "error" && errors.push(message.text()));

    await gm.goto(url);
    await gm.getByRole("link", { name: "Join as Gamemaster" }).click();
    await press(chatMessages(gm).first(), "Play the adventure");
    const journal = windowTitled(gm, "The Stopped Spring");
    await soon(journal.getByRole("heading", { name: "Start here" })).toBeVisible();
    await gm.locator(".backdrop img").evaluate((map: HTMLImageElement) => map.decode());

    await selectToken(token(gm, "Christeng"));
    await loadDice(gm, [
      [6, 3],
      [20, 12],
    ]);
    const room = journal.locator(".journal-entry-page", {
      has: gm.getByRole("heading", { name: "The Hall of Slabs" }),
    });
    await press(room, "Fall 4 m");
    await soon.poll(() => hitPoints(gm, CHRISTENG)).toBe(12 - 3);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
}
