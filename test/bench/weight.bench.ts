import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles } from "../../tools/files.ts";
import { SYSTEM_DIR } from "../../tools/paths.ts";
import { BOB, button, castDialog, CHRISTENG } from "../browser/support/casting.ts";
import { addToCombat, openActor, targetTokens, token } from "../browser/support/screen.ts";
import { expect } from "../browser/support/table.ts";
import { fixDice, RAIDERS } from "../browser/support/world.ts";
import { benchesOf } from "./support/figures.ts";

const bench = benchesOf("Download");

/** Each file is gzipped by itself, as a server sends it. */
function kilobytes(files: string[]): number {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(SYSTEM_DIR, file))).length, 0) / 1000;
}

bench(
  "weight",
  async ({ table, report }) => {
    const gm = await table.join("Gamemaster");
    const fetched = new Set<string>();
    const note = (text: string) => fetched.add(/systems\/temples-and-runes\/([^"]*)/.exec(text)?.[1] ?? "");
    gm.on("request", (request) => note(request.url()));
    gm.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => payload.includes("readTemplate") && note(String(payload))),
    );
    const loaded = (extension: string) => [...fetched].filter((file) => file.endsWith(extension));
    await table.reload(gm);
    report("JavaScript to join, gzipped", kilobytes(loaded(".mjs")), undefined, "kB");

    await fixDice(gm, 15);
    await targetTokens(gm, "Raider 1");
    for (const [caster, spell] of [
      ["Christeng", "Doomkill"],
      ["Bob", "Bolt of Fire"],
    ]) {
      const sheet = await openActor(gm, caster);
      for (const tab of ["Skills", "Combat", "Magic"])
        await sheet.getByRole("tab", { name: tab }).dispatchEvent("click");
      await button(sheet, `Cast ${spell}`).press("Enter");
      await button(castDialog(gm), "Cast").press("Enter");
      await expect(castDialog(gm)).toHaveCount(0);
    }
    await addToCombat(token(gm, "Christeng"), token(gm, "Raider 2"));
    await gm.evaluate(async (uuid) => {
      await game.combat.startCombat();
      await game.system.api.use(fromUuidSync(uuid).items.getName("Quarterstaff").uuid);
    }, CHRISTENG);
    await gm.evaluate(
      async ([uuid, target]) => {
        const { api } = game.system;
        const { actor } = fromUuidSync(target);
        await actor.sheet.render({ force: true });
        await api.attack(fromUuidSync(uuid).items.getName("Quarterstaff").uuid, { targets: [target], distance: 1 });
        await api.check(uuid, "scan");
        await actor.toggleStatusEffect("burning");
        await game.combat.nextRound();
      },
      [BOB, RAIDERS[1]],
    );
    await expect(gm.locator("#chat .tr-card-round").first()).toBeAttached();
    await gm.waitForLoadState("networkidle");

    report("JavaScript to join, cast in both traditions and fight", kilobytes(loaded(".mjs")), 149, "kB");
    const others = [...(await listFiles(SYSTEM_DIR, ".mjs")), "parsers.js"].filter((file) => !fetched.has(file));
    report("JavaScript that loads on demand", kilobytes(others), undefined, "kB");
    report("All templates", kilobytes(await listFiles(SYSTEM_DIR, ".hbs")), undefined, "kB");
    report("Styles and English text", kilobytes(["system.css", "lang/en.json"]), undefined, "kB");
  },
  ["new"],
);
