import { readFile } from "node:fs/promises";
import path from "node:path";
import { unzipSync } from "fflate";
import manifest from "../../system.json" with { type: "json" };
import { writeRelease } from "../../tools/build/release.ts";
import { outputFile } from "../../tools/files.ts";
import { SYSTEM_DIR } from "../../tools/paths.ts";
import { expect, test } from "./support/table.ts";

test.use({
  systemDir: async ({}, use, { outputDir }) => {
    const [zip] = await writeRelease(SYSTEM_DIR, outputDir);
    const unpacked = path.join(outputDir, "unpacked");
    for (const [name, content] of Object.entries(unzipSync(await readFile(zip)))) {
      await outputFile(path.join(unpacked, name), content);
    }
    await use(unpacked);
  },
});

test("the unpacked release opens a sheet and every compendium", async ({ table }) => {
  const page = await table.join("Gamemaster");
  const filledPacks = await page.evaluate(async () => {
    await game.actors.getName("Christeng").sheet.render({ force: true });
    const contents = await Promise.all(game.packs.map((pack) => pack.getDocuments()));
    return contents.filter((documents) => documents.length > 0).length;
  });
  expect(filledPacks).toBe(manifest.packs.length);
  await expect(page.locator(".application .window-title", { hasText: "Christeng" })).toBeVisible();
});
