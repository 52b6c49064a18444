import type { BodyPlanId } from "../combat/body-plans.ts";
import type { CreatureKind } from "../conditions/creatures.ts";
import { derivedId } from "../core/derived-id.ts";
import { fitted } from "../core/picture.ts";
import { isOneOf } from "../core/records.ts";
import { type Tradition, follows } from "../magic/magic-points.ts";
import { ELEMENTS, isElement } from "../sorcery/runes.ts";
import { PLAYABLE_SPECIES, type Species, SPECIES_IDS } from "../species/species.ts";
import { GODS, godOf, TEMPLES } from "../temple/temples.ts";
import { type NamedWeapon, weaponGlyph } from "./weapon-pictures.ts";

type Look = readonly [figure: string, lacquer: string];

const PEOPLES: Readonly<Record<Exclude<Species, "human">, Look>> = {
  peChoi: ["pe-choi", "green"],
  tinaliya: ["tinaliya", "gold"],
  pygmyFolk: ["pygmy-folk", "ochre"],
  swampFolk: ["swamp-folk", "teal"],
  pachiLei: ["pachi-lei", "olive"],
  ahoggya: ["ahoggya", "umber"],
  shen: ["shen", "rust"],
  hlaka: ["hlaka", "blue"],
  ssu: ["ssu", "slate"],
  hluss: ["hluss", "violet"],
  hlutrgu: ["hlutrgu", "amber"],
  shunnedOne: ["shunned-one", "wine"],
};

/** What stands for a creature of no people. */
const BODIES: Readonly<Record<Exclude<BodyPlanId, "humanoid">, string>> = {
  fourLegged: "hound",
  sixLimbed: "mantis",
  winged: "shrike",
  serpent: "coil",
  none: "tallow",
  tailed: "shen",
  fourArmed: "pe-choi",
  fourHanded: "hlutrgu",
  sixLegged: "zrne",
  sixLimbedTailed: "hluss",
  eightLimbed: "atlun",
  barrel: "ahoggya",
  wingedTailed: "sro",
};

const NATURES = { undead: fitted("corpse", "slate"), spirit: fitted("spectre", "indigo") };

/** The colours of people whose temple doesn't show. None is a god's. */
const PLAIN_COLOURS = ["umber", "olive", "slate", "ochre", "teal", "wine", "steel"];

/** The weapons that show as a badge. Of several, the earliest here does. */
const ARMS = ["axe", "sword", "mace", "spear", "bow", "staff", "dagger"];

export interface PicturedActor {
  name: string;
  species: string;
  bodyPlan: string;
  nature: CreatureKind;
  tradition: Tradition;
  temple: string;
  element: string;
  weapons: readonly NamedWeapon[];
}

function human({ name, tradition, temple, element }: PicturedActor, arm?: string): string {
  const god = isOneOf(TEMPLES, temple) ? temple : undefined;
  if (follows(tradition, "temple")) return fitted("temple-priest", god ?? "blue", god);
  if (tradition === "rune") return isElement(element) ? fitted("hooded", element, element) : fitted("hooded", "violet");
  // People of no temple take colours by their names, so that they aren't all alike.
  const own = PLAIN_COLOURS[parseInt(derivedId(name).slice(-6), 36) % PLAIN_COLOURS.length];
  return fitted(arm ? "warrior" : "commoner", god ? godOf(god) : own, arm);
}

/** The hostile peoples keep their own colours, whatever their magic. */
function nonhuman({ tradition, temple, element }: PicturedActor, species: keyof typeof PEOPLES, arm?: string): string {
  const [figure, lacquer] = PEOPLES[species];
  const magic =
    follows(tradition, "temple") && isOneOf(TEMPLES, temple)
      ? godOf(temple)
      : tradition === "rune" && isElement(element) && element;
  if (magic && PLAYABLE_SPECIES.includes(species)) return fitted(figure, magic, magic);
  return fitted(figure, lacquer, tradition === "none" ? arm : "magic");
}

/** The figure is the species or the calling, the lacquer is the temple's, and the badge is the magic or the weapon. */
export function actorPicture(actor: PicturedActor): string {
  const { species, bodyPlan, nature } = actor;
  if (nature !== "living") return NATURES[nature];
  const glyphs = actor.weapons.map(weaponGlyph);
  const arm = ARMS.find((glyph) => glyphs.includes(glyph));
  if (isOneOf(SPECIES_IDS, species) && species !== "human") return nonhuman(actor, species, arm);
  const body = Object.entries(BODIES).find(([id]) => id === bodyPlan)?.[1];
  return body ? fitted(body, "steel") : human(actor, arm);
}

/** What anybody can see of an actor. Its faith, its magic, undeath and a dagger are all things that it could hide. */
export function outwardLooks(actor: PicturedActor): PicturedActor {
  const nature = actor.nature === "undead" ? "living" : actor.nature;
  const weapons = actor.weapons.filter((weapon) => weaponGlyph(weapon) !== "dagger");
  return { ...actor, nature, tradition: "none", temple: "", element: "", weapons };
}

/** Every picture that `actorPicture` can give. */
export function actorPictures(): string[] {
  return [
    ...Object.values(NATURES),
    ...Object.values(BODIES).map((figure) => fitted(figure, "steel")),
    ...Object.values(PEOPLES).flatMap((look) => ["", "magic", ...ARMS].map((badge) => fitted(...look, badge))),
    ...PLAYABLE_SPECIES.flatMap((species) =>
      species === "human" ? [] : [...GODS, ...ELEMENTS].map((magic) => fitted(PEOPLES[species][0], magic, magic)),
    ),
    fitted("temple-priest", "blue"),
    ...TEMPLES.map((temple) => fitted("temple-priest", temple, temple)),
    fitted("hooded", "violet"),
    ...ELEMENTS.map((element) => fitted("hooded", element, element)),
    ...[...GODS, ...PLAIN_COLOURS].flatMap((lacquer) => [
      fitted("commoner", lacquer),
      ...ARMS.map((arm) => fitted("warrior", lacquer, arm)),
    ]),
  ];
}
