import fc from "fast-check";
import { expect, it } from "vitest";
import { NPCS } from "../../src/content/adventure/actors.ts";
import { POWERS } from "../../src/content/actors/powers.ts";
import characters from "../../src/content/packs/characters.ts";
import equipment from "../../src/content/packs/equipment.ts";
import foes from "../../src/content/packs/foes.ts";
import runeSpells from "../../src/content/packs/rune-spells.ts";
import templeSpells from "../../src/content/packs/temple-spells.ts";
import { iconName } from "../../src/foundry/system.ts";
import { BODY_PLAN_IDS } from "../../src/rules/combat/body-plans.ts";
import { WEAPON_KINDS } from "../../src/rules/combat/weapon.ts";
import { CONDITION_IDS, CONDITION_RULES } from "../../src/rules/conditions/conditions.ts";
import { EFFECT_KINDS } from "../../src/rules/effects/kinds.ts";
import { actorPicture } from "../../src/rules/pictures/actor-pictures.ts";
import { isFitted, pictureParts } from "../../src/rules/core/picture.ts";
import { runeSpellPicture, templeSpellPicture } from "../../src/rules/pictures/spell-pictures.ts";
import { weaponPicture } from "../../src/rules/pictures/weapon-pictures.ts";
import { RUNES } from "../../src/rules/sorcery/runes.ts";
import { SPECIES_IDS } from "../../src/rules/species/species.ts";
import { TEMPLES } from "../../src/rules/temple/temples.ts";
import { medallion, readParts } from "../../tools/build/medallions.ts";
import { pictureNames } from "../../tools/build/pictures.ts";
import FORMAT_1_PICTURES from "../fixtures/format-1-pictures.json";

const parts = readParts("assets");
const built = pictureNames(parts);
const named = (entries) => entries.map(({ name, img }) => [name, iconName(img)]);
const oneOf = (list) => fc.constantFrom(...list);

it("has the parts of every picture that it builds, and names a part that is missing", () => {
  for (const name of built) expect(medallion(name, parts)).not.toContain("undefined");
  expect(() => medallion("teapot_blue", parts)).toThrow("the drawing teapot");
  expect(() => medallion("sword_plaid", parts)).toThrow("a lacquer for plaid");
});

it("still builds every picture that a world of 0.2.0 may show", () => {
  expect(FORMAT_1_PICTURES.filter((name) => !built.has(name))).toEqual([]);
});

it.each([
  ["spells", [...named([...templeSpells, ...runeSpells]), ...POWERS.map(({ name, icon }) => [name, icon])]],
  ["ready actors", named([...characters, ...foes, NPCS.guard, NPCS.keeper])],
  ["pieces of equipment", named(equipment)],
  ["conditions", CONDITION_IDS.map((id) => [id, CONDITION_RULES[id].icon ?? id])],
])("gives no two %s the same picture, and none that would change by itself", (_kind, entries) => {
  const drawings = entries.map(([, picture]) => medallion(picture, parts));
  expect(entries.filter((_entry, at) => drawings.indexOf(drawings[at]) !== at)).toEqual([]);
  expect(entries.filter(([, picture]) => !built.has(picture) || isFitted(picture))).toEqual([]);
});

const weapon = fc.record({ name: oneOf([...equipment.map(({ name }) => name), "?"]), kind: oneOf(WEAPON_KINDS) });
const sitter = fc.record({
  name: fc.string(),
  species: fc.oneof(oneOf(["", "human"]), oneOf(SPECIES_IDS)),
  bodyPlan: fc.oneof(oneOf(["humanoid", "custom"]), oneOf(BODY_PLAN_IDS)),
  nature: oneOf(["living", "living", "living", "undead", "spirit"]),
  tradition: oneOf(["none", "temple", "rune", "both"]),
  temple: oneOf(["", "the One Other", ...TEMPLES]),
  element: oneOf(["", ...RUNES]),
  weapons: fc.array(weapon, { maxLength: 2 }),
});
const spell = fc.record({
  list: oneOf(["universal", "common", "temple"]),
  kind: oneOf(["custom", "bolt", "wall", "healing"]),
  temples: fc.array(oneOf(["the One Other", ...TEMPLES]), { maxLength: 2 }),
  runes: fc.array(oneOf(RUNES), { maxLength: 3 }),
  effects: fc.array(fc.record({ kind: oneOf(EFFECT_KINDS), subject: oneOf(["", "heat"]), amount: oneOf(["1", "-1"]) })),
});

it("has built whatever picture a new actor, spell or weapon is given", () => {
  fc.assert(
    fc.property(sitter, spell, weapon, (who, what, arm) => {
      const given = [actorPicture(who), templeSpellPicture(what), runeSpellPicture(what), weaponPicture(arm)];
      expect(given.filter((name) => !built.has(name))).toEqual([]);
    }),
    { numRuns: 1000, seed: 1 },
  );
});

it("draws each people with a silhouette of its own", () => {
  const plain = { name: "", bodyPlan: "humanoid", nature: "living", tradition: "none", weapons: [] };
  const figures = SPECIES_IDS.map((species) => parts.figures.get(pictureParts(actorPicture({ ...plain, species }))[0]));
  expect(new Set(figures).size).toBe(13);
});
