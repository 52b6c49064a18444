import words from "../../../lang/en/tekumel.json" with { type: "json" };
import { packId } from "../../foundry/packs.ts";
import { iconPath } from "../../foundry/system.ts";
import { TOKEN_DISPLAY } from "../../foundry/token-display.ts";
import { type BodyPlanId, BODY_PLANS } from "../../rules/combat/body-plans.ts";
import { BODY_AND_MIND, type Characteristics } from "../../rules/core/characteristics.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import { recordOf } from "../../rules/core/records.ts";
import { SKILLS, weaponSkillId } from "../../rules/core/skills.ts";
import { slug } from "../../rules/core/slug.ts";
import {
  type NaturalWeapon,
  naturalWeaponFields,
  NATURAL_WEAPON_BASE,
  NATURAL_WEAPONS,
  riderFields,
} from "../../rules/species/natural-weapons.ts";
import { type Species, speciesRules, withSpeciesBases, speciesBody } from "../../rules/species/species.ts";
import { pointsForTotal } from "../../rules/text/printed-fighter.ts";
import { POWERS } from "../actors/powers.ts";
import type { ReadyActor } from "../actors/ready-actor.ts";
import { paragraphs, type PackEntry } from "../pack-entry.ts";
import { WEAPONS } from "../weapons.ts";
import equipment from "./equipment.ts";
import eyes from "./eyes.ts";
import runeSpells from "./rune-spells.ts";
import runes from "./runes.ts";
import templeSpells from "./temple-spells.ts";

const powers = POWERS.map(({ name, icon, system }) => ({ _id: "", name, type: "spell", img: iconPath(icon), system }));
const ITEMS: PackEntry[] = [...equipment, ...eyes, ...runeSpells, ...runes, ...templeSpells, ...powers];

/** An actor's copy of a compendium's item. */
function owned(name: string, own: object = {}): PackEntry {
  const item = ITEMS.find((each) => slug(each.name) === slug(name));
  if (!item) throw new Error(`No compendium has the item “${name}”.`);
  const _id = derivedId(`${String(item.type)}.${slug(name)}`);
  return { ...item, _id, folder: null, system: { ...(item.system as object), ...own } };
}

function naturalWeapon(name: string, weapon: NaturalWeapon): PackEntry {
  return { ...owned("Claw", naturalWeaponFields(slug(name), weapon)), _id: derivedId(`weapon.${slug(name)}`), name };
}

function speciesOf({ species, bodyPlan = "humanoid", creature, stats }: ReadyActor): Species | "" {
  const hasLooks = stats[BODY_AND_MIND.indexOf("app")] !== 0;
  return species ?? (bodyPlan === "humanoid" && !creature && hasLooks ? "human" : "");
}

/** Its own natural weapons and those of its species, each with its attack. */
function naturalWeapons(source: ReadyActor): [name: string, attack: number, weapon: NaturalWeapon][] {
  const { attacks = {}, bornAttack = NATURAL_WEAPON_BASE } = source;
  const born = speciesRules(speciesOf(source)).weapons ?? [];
  return [
    ...born.map((id): [string, number, NaturalWeapon] => [words.TR.NaturalWeapon[id], bornAttack, NATURAL_WEAPONS[id]]),
    ...Object.entries(attacks).map(([name, [attack, damage, rider]]): [string, number, NaturalWeapon] => [
      name,
      attack,
      { damage, rider },
    ]),
  ];
}

/** A shield is out, and one weapon for each pair of arms. */
function itemsOf(source: ReadyActor, bodyPlan: BodyPlanId): PackEntry[] {
  const { weapons = {}, riders = {}, kit = [], priest, sorcerer } = source;
  const pairs = BODY_PLANS[bodyPlan].filter(({ kind }) => kind === "arm").length / 2;
  return [
    ...Object.keys(weapons).map((name, index) =>
      owned(name, { ready: index < pairs || /shield|buckler/i.test(name), ...riderFields(riders[name]) }),
    ),
    ...naturalWeapons(source).map(([name, , weapon]) => naturalWeapon(name, weapon)),
    ...kit.map((name) => owned(name)),
    ...Object.entries(priest?.spells ?? {}).map(([name, skill]) => owned(name, { skill })),
    ...Object.entries(sorcerer?.runes ?? {}).map(([name, [level, skill]]) => owned(name, { level, skill })),
    ...(sorcerer?.recipes ?? []).map((name) => owned(name)),
  ];
}

function skillsOf(source: ReadyActor, stats: Characteristics): object {
  const stored: Record<string, { points: number }> = {};
  const known = withSpeciesBases(SKILLS, speciesOf(source));
  const train = (name: string, base: number, category: "attack" | "parry", total?: number): void => {
    if (total)
      stored[weaponSkillId(category, slug(name))] = { points: pointsForTotal({ category, base }, stats, total) };
  };
  for (const [id, total] of Object.entries(source.skills)) {
    const skill = known[id];
    if (!skill) throw new Error(`There is no skill “${id}”.`);
    stored[id] = { points: pointsForTotal(skill, stats, total) };
  }
  for (const [name, [attack, parry]] of Object.entries(source.weapons ?? {})) {
    const base = WEAPONS.find((weapon) => weapon.name === name)?.base ?? 0;
    train(name, base, "attack", attack);
    train(name, base, "parry", parry);
  }
  for (const [name, attack] of naturalWeapons(source)) train(name, NATURAL_WEAPON_BASE, "attack", attack);
  return stored;
}

function creditOf({ fromTekumel, species }: ReadyActor): string {
  return (fromTekumel ?? species)
    ? "Its kind is from M. A. R. Barker's Tékumel. These words and figures are our own."
    : "Our own invention.";
}

/** One square for anything up to a large human, and two beyond. */
const LARGEST_IN_ONE_SQUARE = 24;

export function readyActor(pack: string, type: "character" | "npc", source: ReadyActor): PackEntry {
  const { name, priest, sorcerer } = source;
  const species = speciesOf(source);
  const born = speciesBody(species);
  const { bodyPlan = born.bodyPlan, naturalArmor = born.naturalArmor, move = born.move } = source;
  const stats = recordOf(BODY_AND_MIND, (id) => source.stats[BODY_AND_MIND.indexOf(id)] ?? 0);
  const img = iconPath(source.icon);
  const linked = type === "character";
  const size = stats.siz > LARGEST_IN_ONE_SQUARE ? 2 : 1;
  return {
    _id: packId(pack, slug(name)),
    name,
    type,
    img,
    prototypeToken: {
      ...TOKEN_DISPLAY,
      name,
      texture: { src: img },
      width: size,
      height: size,
      actorLink: linked,
      disposition: linked ? 1 : source.neutral ? 0 : -1,
      sight: { enabled: linked, range: speciesRules(species).nightSight ?? 0 },
      bar1: { attribute: "hitPoints" },
      bar2: { attribute: "magicPoints" },
    },
    system: {
      characteristics: { ...stats, mag: priest?.mag ?? 0 },
      skills: skillsOf(source, stats),
      species,
      bodyPlan,
      ...(source.creature && { creature: source.creature }),
      naturalArmor,
      move,
      ...(priest && { tradition: "temple", temple: priest.temple, magicBonus: priest.bonus }),
      ...(sorcerer && { tradition: "rune", element: sorcerer.element }),
      magicPoints: { value: (priest ?? sorcerer) ? stats.pow : 0 },
      ...source.life,
      howItFights: source.howItFights ?? "",
      notes: paragraphs(source.text, `<em>${creditOf(source)}</em>`),
    },
    items: itemsOf(source, bodyPlan),
  };
}
