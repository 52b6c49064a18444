import { iconPath } from "../../foundry/system.ts";
import { t, nameIn, listOf } from "../../foundry/words.ts";
import { BODY_PLANS } from "../../rules/combat/body-plans.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { NATURAL_WEAPONS } from "../../rules/species/natural-weapons.ts";
import { type Species, speciesRules } from "../../rules/species/species.ts";
import { TEMPLES, lordOf, TEMPLE_COLOURS, sideOf, COLOURS } from "../../rules/temple/temples.ts";
import { distanceText, percent } from "../kit/figures.ts";

/** What the `tr-lore` partial draws. */
export interface Lore {
  people?: { text: string; traits: string[]; credit: string };
  god?: { text: string; img: string; colours: string[] };
}

function peopleLore(species: Species | ""): Lore["people"] {
  const {
    attitude,
    bodyPlan,
    naturalArmor,
    move,
    skills = {},
    weapons = [],
    nightSight,
    noMagic,
  } = speciesRules(species);
  if (attitude === "human") return undefined;
  const traits = [
    t(`Trait.attitude.${attitude}`),
    t("Trait.hands", { count: BODY_PLANS[bodyPlan].filter(({ kind }) => kind === "arm").length }),
    naturalArmor && t("Trait.armor", { points: naturalArmor }),
    move && t("Trait.move", { distance: distanceText(move) }),
    nightSight && t("Trait.nightSight", { distance: distanceText(nightSight) }),
    noMagic && t("Trait.noMagic"),
    ...weapons.map((key) =>
      t("Trait.weapon", { name: nameIn("NaturalWeapon", key), damage: NATURAL_WEAPONS[key].damage }),
    ),
    ...Object.entries(skills).map(([id, base]) => t("Trait.skill", { name: nameIn("Skill", id), base: percent(base) })),
  ];
  return {
    text: t(`Species.${species}.text`),
    traits: traits.flatMap((trait) => trait || []),
    credit: t("Trait.ours"),
  };
}

function godLore(temple: string): Lore["god"] {
  if (!isOneOf(TEMPLES, temple)) return undefined;
  const [lord, colours] = [lordOf(temple), TEMPLE_COLOURS[temple]];
  const text = t(lord ? "God.cohort" : "God.god", {
    name: nameIn("Temple", temple),
    lord: nameIn("Temple", lord ?? ""),
    side: t(`God.${sideOf(temple)}`),
    sphere: t(`Sphere.${temple}`),
    colours: listOf(colours.map((colour) => t(`Colour.${colour}`))),
  });
  return { text, img: iconPath(temple), colours: colours.map((colour) => COLOURS[colour]) };
}

export function loreOf({ species, temple }: { species: Species | ""; temple: string }): Lore {
  return { people: peopleLore(species), god: godLore(temple) };
}
