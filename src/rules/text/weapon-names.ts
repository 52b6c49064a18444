import { slug } from "../core/slug.ts";

/** What scenarios call a listed weapon, as slugs. */
const USUAL_NAMES: Readonly<Record<string, string>> = {
  broadsword: "sword 1hsword longsword",
  gladius: "shortsword shtsword",
  greatsword: "2hsword",
  shortspear: "spear 1hspear shtspear",
  longspear: "2hspear lance",
  battleaxe: "axe ax 1haxe",
  greataxe: "2haxe poleaxe 2hbattleaxe",
  hatchet: "handaxe",
  lightmace: "mace 1hmace",
  warmaul: "maul 2hmace 2hmaul 2hhammer greathammer",
  warhammer: "hammer 1hhammer",
  ballandchain: "morningstar flail 1hflail",
  militaryflail: "2hflail",
  quarterstaff: "staff",
  selfbow: "bow shortbow shtbow",
  compositebow: "compbow",
  lightcrossbow: "crossbow ltcrossbow",
  heavycrossbow: "hvycrossbow arbalest",
  throwingaxe: "thrownaxe",
  throwingknife: "thrownknife throwndagger throwingdagger",
  buckler: "smallshield smshield",
  targetshield: "shield medshield mediumshield heater heatershield roundshield target",
  kiteshield: "largeshield lgshield lrgshield kite",
  hopliteshield: "hoplite",
  fist: "punch brawl",
  headbutt: "butt",
  claw: `claws talon talons pincer pincers bite fangs jaws mandibles beak peck sting stinger gore horn horns tusk tusks
    tail taillash tentacle tentacles trample hoof hooves`,
};

const KEYS = new Map(
  Object.entries(USUAL_NAMES).flatMap(([key, names]) => names.split(/\s+/).map((name) => [name, key] as const)),
);

/** Whether a weapon that isn't listed is part of a body, as a Long Beak is. */
export function isNaturalWeapon(name: string): boolean {
  const last = slug(
    name
      .replace(/\(.*\)/, "")
      .trim()
      .split(/\s/)
      .at(-1) ?? "",
  );
  return (KEYS.get(last) ?? last) === "claw";
}

/** The listed weapon that a name stands for. It is `exact` if the name is that weapon's own. */
export function weaponNamed<Known>(
  name: string,
  listed: (key: string) => Known | undefined,
): { known?: Known; exact: boolean } {
  const plain = name.replace(/\b(?:chlen(?:.hide)?|steel|bronze|iron)\b|\(.*\)/gi, "");
  const key = slug(
    plain.replace(/\b(?:two|2)[- ]?hand(?:ed)?\b/i, "2H").replace(/\b(?:one|1)[- ]?hand(?:ed)?\b/i, "1H"),
  );
  const bare = key.replace(/^[12]h/, "");
  const own = listed(key) ?? (KEYS.has(key) ? undefined : listed(bare));
  const usual = KEYS.get(key) ?? KEYS.get(bare) ?? (key.endsWith("shield") ? "targetshield" : "");
  return { known: own ?? listed(usual), exact: own !== undefined };
}
