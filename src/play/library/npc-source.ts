import { type StoredSkill, BLANK_SKILL } from "../../data/actor/skills.ts";
import { weaponKey } from "../../data/item/item-keys.ts";
import { iconPath } from "../../foundry/system.ts";
import { nameIn, t, listOf } from "../../foundry/words.ts";
import type { BodyPlanId, BodyPart } from "../../rules/combat/body-plans.ts";
import type { CreatureKind } from "../../rules/conditions/creatures.ts";
import { HUMAN_MOVE_METERS } from "../../rules/core/characteristics.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { TEMPLE_SKILLS } from "../../rules/core/skills.ts";
import { spellEffect } from "../../rules/effects/spell-effect.ts";
import { magicPointStorage } from "../../rules/magic/magic-points.ts";
import { weaponPicture } from "../../rules/pictures/weapon-pictures.ts";
import { spellLesson, bonusCeiling } from "../../rules/temple/magic-bonus.ts";
import { leastIntensity } from "../../rules/temple/temple-spell.ts";
import { escapeText } from "../../rules/text/lines.ts";
import { type PrintedBody, printedBody, armoredBody } from "../../rules/text/printed-body.ts";
import {
  type KnownWeapon,
  type PrintedWeapon,
  type PrintedSkill,
  type PrintedFighter,
  printedFighter,
} from "../../rules/text/printed-fighter.ts";
import type { ParsedActor } from "../../rules/text/read-stat-block.ts";
import type { ReportGuess } from "../../rules/text/skipped.ts";
import { spellKey } from "../actor/item-copies.ts";
import { allPackedItems, catalogue, ofType, keyNamed } from "./catalogue.ts";

type Listed = KnownWeapon & { img: string | null };

/** What the names in a stat block may stand for, by key. */
export interface NpcCatalogue {
  weapons: ReadonlyMap<string, Item.OfType<"weapon">>;
  spells: ReadonlyMap<string, Item.OfType<"spell">>;
}

/** A stat block, with what the GM has chosen for it. */
export interface PastedNpc {
  block: ParsedActor;
  /** Left out, it is worked out from the block. */
  bodyPlan?: BodyPlanId;
  kind?: CreatureKind;
}

export interface WeaponSource {
  _id: string;
  name: string;
  system: { damage: string; [field: string]: unknown };
  [field: string]: unknown;
}

/** What a stat block gives an NPC. */
export interface NpcSource {
  system: {
    characteristics: Record<string, number>;
    skills: Record<string, StoredSkill>;
    bodyPlan: string;
    bodyParts?: BodyPart[];
    magicPoints?: { value: number };
    creature?: { kind: CreatureKind; mindless: boolean };
    [field: string]: unknown;
  };
  items: WeaponSource[];
  /** The skill in each temple spell, by key. Imports of format 1 have none. */
  spells?: Record<string, number>;
}

export async function loadNpcCatalogue(): Promise<NpcCatalogue> {
  const packed = await allPackedItems();
  return {
    weapons: catalogue("weapon", ofType("weapon", packed), weaponKey),
    spells: catalogue("spell", ofType("spell", packed), spellKey),
  };
}

function weaponSource({ name, note, known, venom, ...weapon }: PrintedWeapon<Listed>): WeaponSource {
  const { img, ...listed } = known ?? { img: null };
  const poison = { kind: "poison", amount: String(venom?.potency), per: 0 } as const;
  const description = note && `<p>${escapeText(note)}</p>`;
  return {
    _id: derivedId(`weapon.${weapon.key}`),
    name,
    type: "weapon",
    img: img ?? iconPath(weaponPicture({ name, kind: weapon.kind })),
    system: {
      ...listed,
      ...weapon,
      description,
      effects: venom ? [spellEffect({ ...poison, subject: venom.slow ? "slow" : "fast" })] : [],
    },
  };
}

/** A thing with a mind and no body is a spirit. */
function creatureKindOf({ block, kind }: PastedNpc): CreatureKind {
  const { str, con, siz, int, pow } = block.characteristics;
  return kind ?? (int && pow && (str ?? con ?? siz) === undefined ? "spirit" : "living");
}

/** With no table of hit locations, a shape can't be read from the figures, so what isn't a person gets none. */
export function bodyOf(npc: PastedNpc, guess: ReportGuess = () => {}): PrintedBody {
  const { block, bodyPlan } = npc;
  if (bodyPlan) return armoredBody(bodyPlan, block);
  if (block.locations.length > 0) return printedBody(block, guess);
  const { int, app } = block.characteristics;
  const person =
    creatureKindOf(npc) !== "spirit" && (app !== undefined || block.weapons.length === 0) && (app ?? int) !== undefined;
  const shape = person ? "humanoid" : "none";
  guess("bodyGuessed", block.name, nameIn("BodyPlan", shape));
  return armoredBody(shape, block);
}

interface Magic {
  spells: Record<string, number>;
  skills: Record<string, PrintedSkill>;
  mag: number;
  system: object;
}

/** Whoever knows a temple spell needs MAG, a Magic Bonus and Intensity to cast it, which few stat blocks print. */
function magicOf(block: ParsedActor, fighter: PrintedFighter<Listed>, known: NpcCatalogue, guess: ReportGuess): Magic {
  const { int, pow } = fighter.characteristics;
  const spells: Record<string, number> = {};
  let magicBonus = 0;
  for (const [key, printed] of Object.entries(fighter.spells)) {
    const { name = key, system } = known.spells.get(key) ?? {};
    const cost = leastIntensity(system ?? {});
    spells[key] = printed ?? spellLesson(cost, int).skill;
    if (printed === null) guess("skillGuessed", name, String(spells[key]));
    if (cost > bonusCeiling(int, pow)) guess("spellTooDear", name, String(cost));
    magicBonus = Math.max(magicBonus, cost);
  }
  if (magicBonus === 0) return { spells, skills: {}, mag: 0, system: {} };
  const mag = Math.max(1, block.characteristics.mag ?? 0);
  guess("magicGuessed", block.name, String(Math.max(mag, magicBonus)));
  const best = Math.max(...Object.values(spells));
  if (!fighter.skills.intensity) guess("skillGuessed", t("Skill.intensity"), String(best));
  return { spells, skills: { intensity: { points: best } }, mag, system: { tradition: "temple", magicBonus } };
}

/** A magician starts with the printed MP, as far as it can store them. Left alone, it starts with its POW. */
function printedMagicPoints(block: ParsedActor, pow: number, { mag, spells }: Magic, guess: ReportGuess): object {
  const { name, magicPoints, skills } = block;
  if (magicPoints === null || magicPoints === pow) return {};
  if (mag === 0) {
    guess("magicNotStored", name);
    return {};
  }
  const basics = skills.flatMap(({ id, value }) => (isOneOf(TEMPLE_SKILLS, id) ? (value ?? 0) : []));
  const storage = magicPointStorage("temple", pow, Math.max(...basics, ...Object.values(spells)));
  if (magicPoints > storage) guess("magicOverStorage", name, String(storage));
  return { magicPoints: { value: Math.min(magicPoints, storage) } };
}

export function npcSource(npc: PastedNpc, known: NpcCatalogue, guess: ReportGuess): Required<NpcSource> {
  const { block } = npc;
  const listed = (key: string): Listed | undefined => {
    const item = known.weapons.get(key);
    return item && { ...item.system.toObject(), img: item.img };
  };
  const fighter = printedFighter<Listed>(block, listed, { spellKey: (name) => keyNamed(name, known.spells), guess });
  const magic = magicOf(block, fighter, known, guess);
  const { bodyPlan, bodyParts, naturalArmor, shape } = bodyOf(npc, guess);
  if (block.armorByPart.length > 0) {
    const armor = bodyParts.map(({ id, armor }) => `${nameIn("Location", id)} ${naturalArmor + armor}`);
    guess(shape === "none" ? "armorNeedsBody" : "armorByPart", block.name, listOf(armor) || String(naturalArmor));
  }
  if (block.move === null) guess("moveGuessed", block.name, String(HUMAN_MOVE_METERS));
  if (!npc.kind && creatureKindOf(npc) === "spirit") guess("spiritGuessed", block.name);
  const skills = Object.entries({ ...magic.skills, ...fighter.skills }).map(
    ([id, skill]) => [id, { ...BLANK_SKILL, ...skill }] as const,
  );
  return {
    system: {
      characteristics: { ...fighter.characteristics, mag: magic.mag },
      skills: Object.fromEntries(skills),
      ...magic.system,
      ...printedMagicPoints(block, fighter.characteristics.pow, magic, guess),
      creature: { kind: creatureKindOf(npc), mindless: fighter.characteristics.int === 0 },
      bodyPlan,
      bodyParts,
      fixedHitPoints: Math.max(1, block.hitPoints),
      fixedFatiguePoints: block.fatiguePoints,
      naturalArmor,
      move: block.move ?? HUMAN_MOVE_METERS,
      notes: `<pre>${escapeText(block.text)}</pre>`,
    },
    items: fighter.weapons.map(weaponSource),
    spells: magic.spells,
  };
}
