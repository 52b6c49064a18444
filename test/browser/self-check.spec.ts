import { openSettings, windowTitled } from "./support/screen.ts";
import { expect, test } from "./support/table.ts";
import { savedWorld, setSetting } from "./support/world.ts";

async function runSelfCheck(gm) {
  await (await openSettings(gm)).getByRole("button", { name: "Open the self-check" }).click();
  const window = windowTitled(gm, /^Self-check$/);
  await window.getByRole("button", { name: "Run the self-check" }).click();
  return window.getByRole("textbox", { name: "Paste this into a bug report" }).inputValue({ timeout: 45_000 });
}

test("the self-check passes, even in a barren world where the GM confirms effects, and leaves no trace", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  await setSetting(gm, "zone", "barren");
  await setSetting(gm, "confirmEffects", true);
  const before = await savedWorld(table);
  const report = await runSelfCheck(gm);
  expect(report).toContain("All 10 steps passed.");
  expect(report).toMatch(/^Temples & Runes [\d.]+, Foundry 14/);
  expect(await savedWorld(table)).toEqual(before);
});

test("the self-check names the step that a module breaks, and still clears up", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await gm.evaluate(() => Hooks.on("templesAndRunes.preCast", () => false));
  table.expectError(/module|was not made/i);
  const report = await runSelfCheck(gm);
  expect(report).toContain("ok   Drop spells on a sheet");
  expect(report).toContain("FAIL Cast at two unlinked tokens");
  const { actors, items, scenes } = await savedWorld(table);
  expect(JSON.stringify([actors, items, scenes])).not.toContain("Self-check");
});
