import words from "../../lang/en/sorcery-rules.json" with { type: "json" };
import { picture } from "../rules/core/picture.ts";
import { spellEffect, type EffectDraft } from "../rules/effects/spell-effect.ts";
import { PATTERNS, RECOVERY, standardRecipe, type Recipe, type RECIPE_ORIGINS } from "../rules/sorcery/recipe.ts";
import { ELEMENTS, type Element } from "../rules/sorcery/runes.ts";

export interface RuneSpellSource {
  name: string;
  icon: string;
  folder: string;
  origin: (typeof RECIPE_ORIGINS)[number];
  text: string;
  recipe: Recipe;
}

const NAMES = words.TR.Rune;

const BOLTS: Record<Element, string> = {
  fire: "For each point of Fire: 1d6 damage, and a 5% chance to set light to the location hit, if it can burn.",
  earth: "For each point of Earth: 1d6 damage and 1d3 of knockback.",
  water:
    "For each point of Water: 1d3 damage, 1d4 of knockback, 10% off the roll to stay up, and a 5% chance to disarm.",
  air: "For each point of Air: 1d8 of knockback, 5% off the roll to stay up, and a 10% chance to disarm.",
  moon: "It flies and it hits, but it does nothing.",
  darkness: "For each point of Darkness: 1d6 of cold damage. The text leaves this bolt out, so that is our ruling.",
};

const WALLS: Record<Element, string> = {
  earth: "For each point of Earth it has 1 armour point and 1d6 hit points.",
  fire: "For each point of Fire it does 1d6 to whoever enters, 1 to objects, and takes 1 off a weapon's damage. Missiles through it hit only by chance, as at an unseen target. It loses a level to 15 litres of water, and two to an Extinguish spell.",
  air: "For each point of Air it has 1d8 STR and takes 5% off attacks through it. To cross, match SIZ plus a third of ENC against its STR, or be thrown back.",
  water:
    "For each point of Water, attacks through it lose 5% and 1 damage. Each point of Movement gives it 1d3 STR. Whoever is inside may drown.",
  moon: "For each point of Moon it has 1d6 POW and takes 10% off attacks through it. A crosser who fails to match its POW comes out where the caster likes. Inside, one is 10% a point easier to hit and as much worse at hitting.",
  darkness: "Nobody can see through it, so attacks hit only by chance, as at an unseen target.",
};

type Rest = Partial<RuneSpellSource>;

function listed(name: string, icon: string, recipe: Recipe, text: string, rest: Rest = {}): RuneSpellSource {
  return { name, icon, recipe, text, folder: "Body and mind", origin: "text", ...rest };
}

type Draft = Partial<Omit<Recipe, "effects">> & { effects: EffectDraft[] };

/** The text mentions these in passing, so their figures are ours. */
function example(name: string, icon: string, text: string, { effects, ...draft }: Draft): RuneSpellSource {
  const recipe = {
    ...standardRecipe("custom"),
    ...draft,
    effects: effects.map((effect) => spellEffect({ ...effect, origin: "ours" })),
  };
  return { name, icon, text, recipe, folder: "Inventions", origin: "ours" };
}

export const RUNE_SPELLS: readonly RuneSpellSource[] = [
  ...ELEMENTS.map((element) =>
    listed(
      `Bolt of ${NAMES[element]}`,
      picture("bolt", element, element),
      standardRecipe("bolt", element),
      BOLTS[element],
      { folder: "Bolts" },
    ),
  ),
  ...ELEMENTS.map((element) =>
    listed(
      `Wall of ${NAMES[element]}`,
      picture("wall", element, element),
      standardRecipe("wall", element),
      WALLS[element],
      { folder: "Walls" },
    ),
  ),
  listed(
    "Wall of Cold",
    picture("wall", "indigo", "snow"),
    { ...standardRecipe("wall", "darkness"), cold: true },
    "A dim place. For each point of Darkness, whoever is inside loses 1 hit point and 1 armour point from all they carry, and a hit has a 5% chance to break their armour. That chance fades by a level a minute.",
    { folder: "Walls" },
  ),
  ...(PATTERNS.healing.elements ?? []).map((element) =>
    listed(
      `Healing (${NAMES[element]})`,
      picture("healing", element, element),
      standardRecipe("healing", element),
      "Heals 2 points in one location for each point of Fertility. With the patient's Form it is cast by touch, is shared over the whole body, and can be made surer or stronger.",
    ),
  ),
  listed(
    "Disruption",
    picture("disorder", "night", "death"),
    standardRecipe("disruption"),
    "Does 1d2 for each point of Death, whatever the armour, if the caster's POW overcomes the victim's. A Form works as it does in Healing.",
  ),
  listed(
    "Nightmare",
    picture("afraid", "indigo", "moon"),
    standardRecipe("nightmare"),
    "One victim for each point of their Form lives through what they most dread. Each round they roll to wake: INT × (6 − half the points in Moon and Illusion, rounded up). That they are afraid until then is our ruling.",
  ),
  listed(
    "Mental Harmony",
    picture("twins", "teal", "harmony"),
    standardRecipe("mentalHarmony"),
    "Two who cast this on each other know each other's thoughts, and so do three or more who cast it round a ring. They can then combine spells with no contest, even opposed Powers.",
  ),
  listed(
    "Spirit Binding",
    picture("spirit", "violet", "bound"),
    standardRecipe("spiritBinding"),
    "Shuts a spirit in a fit vessel, for good. The Form must be the caster's own. Our ruling: the spirit can't move, dodge or cast, nor attack its binder, until the spell is dismissed or dispelled.",
  ),
  example(
    "Steam Jet",
    picture("cloud", "water", "fire"),
    "Fire and Water together: 1d6 of scalding for each point of Fire, and 1d4 of knockback for each of Water.",
    {
      runes: ["fire", "water", "mastery"],
      missile: true,
      effects: [
        { kind: "damage", amount: "1d6", scalesWith: "fire", subject: "heat" },
        { kind: "knockback", amount: "1d4", scalesWith: "water" },
      ],
    },
  ),
  example(
    "Heat Protection",
    picture("ward", "fire", "sun"),
    "Stops 2 points of heat damage for each point of Fire. It conflicts with Cold Protection.",
    {
      runes: ["fire", "stasis", "magic"],
      effects: [{ kind: "armor", amount: "2", scalesWith: "fire", subject: "heat" }],
    },
  ),
  example(
    "Cold Protection",
    picture("ward", "indigo", "snow"),
    "Stops 2 points of cold damage for each point of Darkness. It conflicts with Heat Protection.",
    {
      runes: ["darkness", "stasis", "magic"],
      effects: [{ kind: "armor", amount: "2", scalesWith: "darkness", subject: "cold" }],
    },
  ),
  example(
    "Befuddlement",
    picture("befuddled", "moon", "moon"),
    "The victim can't tell friend from foe, and rolls each round to recover, as from a Nightmare.",
    {
      runes: ["moon", "stasis", "magic"],
      resistedBy: "pow",
      effects: [{ kind: "condition", subject: "befuddled", amount: "1", scalesWith: RECOVERY, from: 0 }],
    },
  ),
  example(
    "Phantom",
    picture("phantom", "moon", "illusion"),
    "An illusion of 20 SIZ for each point of Illusion appears on the map. Its caster moves it, and nothing can touch it.",
    {
      runes: ["illusion", "stasis", "magic"],
      effects: [{ kind: "illusion", subject: "phantom", amount: "20", scalesWith: "illusion" }],
    },
  ),
];
