/** Setting up and reading the practice world from inside a page, for tests of what several people do to it. */
import type { Page } from "@playwright/test";
import { uniformFor } from "../../support/dice.ts";
import { CHRISTENG, hitPoints, raider } from "./casting.ts";
import type { TestTable } from "./test-table.ts";

export { RAIDER, YARD } from "../../support/practice-world.ts";

export const RAIDERS = [1, 2, 3].map(raider);

/** Spells with no dice of their own, so that a test knows what they do. */
export const STING = `${CHRISTENG}.Item.spellSting000000`;
export const MIGHT = `${CHRISTENG}.Item.spellMight000000`;

/** Sting does 1 general damage for each MP and is resisted by POW. Might adds 1 STR and 5% Dodge for each MP. */
export async function teachSpells(page: Page): Promise<void> {
  const spell = (uuid, name, system) => ({
    _id: uuid.split(".").at(-1),
    name,
    type: "spell",
    system: { skill: 50, ...system },
  });
  const spells = [
    spell(STING, "Sting", {
      instant: true,
      resistedBy: "pow",
      effects: [{ kind: "damage", amount: "1", spread: "body", ignoresArmor: true }],
    }),
    spell(MIGHT, "Might", {
      reach: "self",
      effects: [
        { kind: "boost", subject: "str", amount: "1" },
        { kind: "boost", subject: "dodge", amount: "5" },
      ],
    }),
  ];
  await page.evaluate(
    async ([uuid, data]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", data, { keepId: true })),
    [CHRISTENG, spells],
  );
}

/** Makes every d100 on this page show one number. 15 is a plain success at anything from 15% to 70%. */
export function fixDice(page: Page, d100 = 15): Promise<void> {
  return page.evaluate((uniform) => void (CONFIG.Dice.randomUniform = () => uniform), uniformFor(100, d100));
}

/** Calls `game.system.api`. Resolves to the id of the card, or to the words of the refusal. */
export function callApi(page: Page, name: string, ...args: unknown[]): Promise<string> {
  return page.evaluate(
    ([name, args]) =>
      game.system.api[name](...args).then(
        (message) => message?.id ?? "",
        (error) => (error.refusals ? `Refused: ${error.message}` : Promise.reject(error)),
      ),
    [name, args],
  );
}

/** Updates the very document, so a token and not its actor. */
export function edit(page: Page, uuid: string, changes: object): Promise<void> {
  return page.evaluate(async ([uuid, changes]) => void (await fromUuidSync(uuid).update(changes)), [uuid, changes]);
}

export function remove(page: Page, uuid: string): Promise<void> {
  return page.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
}

export const raidersHitPoints = (page: Page, uuids = RAIDERS) =>
  Promise.all(uuids.map((uuid) => hitPoints(page, uuid)));

export function setSetting(page: Page, key: string, value: unknown): Promise<void> {
  return page.evaluate(
    async ([key, value]) => void (await game.settings.set(game.system.id, key, value)),
    [key, value],
  );
}

export const advanceTime = (page: Page, seconds: number) => page.evaluate((by) => game.time.advance(by), seconds);

export function savedWorld(table: TestTable) {
  return table.server.world();
}
