import { OUR_SPELLS } from "../../../src/content/temple-spells/ours.ts";
import { PETERSEN_SPELLS } from "../../../src/content/temple-spells/petersen.ts";
import { WEAPONS } from "../../../src/content/weapons.ts";

const bolt = (element) => ({
  key: `${element}bolt`,
  name: `${element} bolt`,
  kind: "bolt",
  automated: true,
  runes: [element, "movement", "mastery"],
});
const wall = (element) => ({
  key: `${element}wall`,
  name: `${element} wall`,
  kind: "wall",
  runes: [element, "stasis", "mastery"],
});
const elements = ["fire", "moon", "air", "water", "darkness", "earth"];

export const catalogue = {
  spells: [...PETERSEN_SPELLS, ...OUR_SPELLS].map(({ name, system }) => ({
    ...system,
    name,
    automated: system.effects.length > 0,
  })),
  weapons: WEAPONS,
  recipes: [
    ...elements.filter((element) => element !== "darkness").map(bolt),
    ...elements.map(wall),
    { key: "healing", name: "Healing", kind: "healing", runes: ["magic", "fertility", "earth"] },
    { key: "disruption", name: "Disruption", kind: "disruption", runes: ["magic", "death"] },
  ],
};
