/** The practice world after a year of play, the same on every run but for its ids. */

import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { existsSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { CHRISTENG } from "../../browser/support/casting.ts";
import { loadDice } from "../../browser/support/table.ts";
import { Tabs } from "../../browser/support/tabs.ts";
import { TestTable } from "../../browser/support/test-table.ts";
import { MIGHT, RAIDERS, savedWorld, STING, teachSpells } from "../../browser/support/world.ts";
import { between, seeded } from "./inputs.ts";

const [ACTORS, SCENES, TOKENS_A_SCENE, CARDS] = [500, 20, 20, 5000];

const idFor = (kind: string, index: number) => kind + String(index).padStart(16 - kind.length, "0");

/** Brings in every ready character and foe, and plays an evening's worth of cards. */
async function playAnEvening({ priest, raiders, sting, might }) {
  for (const pack of game.packs.filter(({ documentName }) => documentName === "Actor"))
    await Actor.createDocuments((await pack.getDocuments()).map((actor) => game.actors.fromCompendium(actor)));
  const { api } = game.system;
  const staff = fromUuidSync(priest).items.getName("Quarterstaff").uuid;
  for (const raider of raiders) {
    await api.check(priest, "scan");
    await api.cast(sting, { range: 2, targets: [raider] });
    await api.cast(might, {});
    await api.attack(staff, { targets: [raider], distance: 1, modifier: 30 });
    await api.damage(2, { targets: [raider], general: true });
    await game.time.advance(3600);
  }
}

/** Copies of some of these documents, chosen by the seed. */
function copies(originals, count: number, kind: string) {
  return seeded(between(0, originals.length - 1), count).map((pick, at) => ({
    ...originals[pick],
    _id: idFor(kind, at),
  }));
}

function grow(fresh, played) {
  const ready = played.actors.slice(fresh.actors.length);
  const actors = copies(ready, ACTORS - fresh.actors.length, "actor");
  // A foe that regenerates would not have stayed wounded.
  const foes = actors.filter(({ type, system }) => type === "npc" && !system.creature.regeneration);
  const [yard] = played.scenes;
  const wounded = yard.tokens.at(-1);
  if (!wounded.delta.system) throw new Error("The evening's play has wounded nobody.");
  const scenes = copies([yard], SCENES - 1, "scene").map((scene, index) => ({
    ...scene,
    name: `Ruin ${index + 1}`,
    active: false,
    tokens: copies([wounded], TOKENS_A_SCENE, "token").map((token, at) => {
      const { _id: actorId, name } = foes[(index * 5 + (at % 5)) % foes.length];
      return {
        ...token,
        actorId,
        name,
        x: 100 * (at % 10),
        y: 100 * Math.floor(at / 10),
        ...(at % 2 && { delta: {} }),
      };
    }),
  }));
  const messages = copies(played.messages, CARDS, "card");
  return { ...fresh, actors: [...fresh.actors, ...actors], scenes: [...fresh.scenes, ...scenes], messages };
}

/** Gives the path of its world.json, which is made once in a run's output folder. */
export async function oldWorld(browser: Browser, outputDir: string): Promise<string> {
  const file = path.join(outputDir, "old-world.json");
  if (existsSync(file)) return file;
  const table = await TestTable.open(new Tabs(browser));
  const gm = await table.join("Gamemaster");
  await gm.waitForFunction(() => game.settings.get(game.system.id, "formatVersion") > 0);
  const fresh = await savedWorld(table);
  await teachSpells(gm);
  await loadDice(gm, []);
  await gm.evaluate(playAnEvening, { priest: CHRISTENG, raiders: RAIDERS, sting: STING, might: MIGHT });
  const played = await gm.evaluate(() =>
    JSON.stringify({ actors: game.actors.contents, scenes: game.scenes.contents, messages: game.messages.contents }),
  );
  await table.close();
  await mkdir(outputDir, { recursive: true });
  await writeFile(file, JSON.stringify(grow(fresh, JSON.parse(played))));
  return file;
}
