/* The tactics. Each is one entry here, and is named under `TR.Tactic`. */

import { damageModifier } from "../core/characteristics.ts";
import { dice } from "../core/dice.ts";
import type { Note } from "../core/note.ts";
import { keysOf, isOneOf } from "../core/records.ts";
import type { PartKind } from "./body-plans.ts";
import type { LocationState } from "./body.ts";
import { type Rolled, contestOf, fails } from "./contest.ts";
import type { Hit, Exchange } from "./exchange.ts";
import { grappleChoices, planGrapple, grappleHit } from "./grapple.ts";
import { footingChance, knockbackMeters } from "./knockback.ts";
import type { Stroke } from "./plan-attack.ts";
import { type AttackSituation, wieldedSkill } from "./situation.ts";
import { LEAST_PART, whyNotSplit, splitSkill } from "./split-attack.ts";
import { reachOf } from "./weapon.ts";

/** One way to use a tactic. A tactic that is merely ticked has one, with no label. */
export interface Choice {
  id: string;
  label?: Note;
}

/** A later blow of the same attack. */
export interface LaterBlow {
  /** Its place among the chosen targets. */
  target: number;
  /** The id of its weapon, if that is another. */
  weapon?: string;
  /** In strike ranks after the first blow. */
  delay: number;
}

export interface Tactic {
  /** An attack uses one tactic of a group at most. */
  group?: "manoeuvre" | "momentum";
  /** None where it isn't possible. */
  choices(situation: AttackSituation): Choice[];
  /** Whether its first choice is taken unasked, since the map or the conditions show it. */
  shown?(situation: AttackSituation): boolean;
  /** Why it can't be used as it has been asked for. */
  refusals?(situation: AttackSituation): Note[];
  laterBlows?(choice: string, situation: AttackSituation): LaterBlow[];
  /** The skill that it leaves, before any modifier. */
  skill?(skill: number, situation: AttackSituation): number;
  /** What it changes in the plan, once the chance is known. */
  plan?(choice: string, situation: AttackSituation, plan: Stroke): Partial<Stroke>;
  /** What it changes in a blow that lands. */
  hit?(hit: Hit, exchange: Exchange, rolled: Rolled): Partial<Hit>;
}

/** The base game's figures, most of which have not been checked against its rulebook. */
const TACTIC_FIGURES = {
  ranksBetweenBlows: 3,
  twoHandedGrip: 1.5,
  knockoutRounds: "1d10+10",
} as const;

/** The kinds of part that each sort of cover hides. */
const COVERS = {
  low: ["leg", "tail"],
  waist: ["leg", "tail", "abdomen"],
  chest: ["leg", "tail", "abdomen", "chest", "wing"],
} as const satisfies Record<string, readonly PartKind[]>;
const COVER_IDS = keysOf(COVERS);

/** That a low wall of the map hides to the waist is our ruling. */
const BEHIND_A_WALL: typeof COVER_IDS = ["waist", "low", "chest"];
const SPEARS = /spear|pike|halberd|lance/;
const NO_DAMAGE = { damage: "", damageModifier: "", damageBonus: 0, spellDamage: undefined, impales: false } as const;
const PULLED = { impales: false, pulled: true } as const;

const tickIf = (possible: unknown): Choice[] => (possible ? [{ id: "yes" }] : []);
const named = ({ id, name }: { id: string; name: string }): Choice => ({ id, label: { code: "choice.named", name } });
const inMelee = ({ weapon }: AttackSituation): boolean => reachOf(weapon) === "melee";
const half = (skill: number): number => Math.floor(skill / 2);
const headOf = ({ target }: AttackSituation): LocationState | undefined =>
  target?.locations?.find(({ kind }) => kind === "head");
const partsOfSplit = ({ targets = 1 }: AttackSituation): number => Math.max(2, targets);

const TABLE = {
  aimed: {
    group: "manoeuvre",
    choices: ({ target }) =>
      (target?.unseen ? [] : (target?.locations ?? []))
        .toReversed()
        .map(({ id, name }) => ({ id, label: { code: "choice.location", location: name || id } })),
    skill: half,
    plan: (location) => ({ location, lastRank: true }),
  },
  split: {
    group: "manoeuvre",
    choices: (situation) =>
      tickIf(inMelee(situation) && wieldedSkill(situation) >= partsOfSplit(situation) * LEAST_PART),
    laterBlows: (_choice, situation) =>
      Array.from({ length: partsOfSplit(situation) - 1 }, (_, index) => ({
        target: index + 1,
        delay: (index + 1) * TACTIC_FIGURES.ranksBetweenBlows,
      })),
    refusals: (situation) => whyNotSplit(wieldedSkill(situation), partsOfSplit(situation), situation.parts),
    skill(skill, situation) {
      const { parts, blow = 0 } = situation;
      const blows = partsOfSplit(situation);
      // A division that doesn't fit the skill, as when that has changed since the first blow, gives way to an even one.
      const fits = whyNotSplit(skill, blows, parts).length === 0;
      return splitSkill(skill, blows, fits ? parts : [])[blow] ?? 0;
    },
  },
  twoWeapons: {
    group: "manoeuvre",
    choices: (situation) => (inMelee(situation) ? (situation.secondWeapons ?? []).map(named) : []),
    laterBlows: (weapon, { targets = 1 }) => [
      { weapon, target: targets > 1 ? 1 : 0, delay: TACTIC_FIGURES.ranksBetweenBlows },
    ],
  },
  grapple: {
    group: "manoeuvre",
    choices: ({ weapon, target }) => (weapon.kind === "natural" && target?.stats ? grappleChoices(target) : []),
    shown: ({ weapon }) => weapon.key === "grapple",
    plan: (choice, situation) => ({ ...NO_DAMAGE, ...planGrapple(choice, situation) }),
    hit: grappleHit,
  },
  disarm: {
    group: "manoeuvre",
    choices: (situation) => tickIf(inMelee(situation) && situation.weapon.damage && situation.target?.grip),
    skill: half,
    plan: (_choice, { target }) => ({
      ...PULLED,
      passive: Math.ceil((target?.stats?.str ?? 0) * ((target?.grip ?? 1) > 1 ? TACTIC_FIGURES.twoHandedGrip : 1)),
    }),
    hit({ damage, blocked }, { attack }, rolled) {
      const contest = contestOf(damage.value - blocked, attack.passive, rolled);
      return { wound: 0, contest, disarms: contest?.won };
    },
  },
  subdue: {
    group: "manoeuvre",
    choices: (situation) => tickIf(inMelee(situation) && situation.weapon.damage && headOf(situation)),
    skill: half,
    plan(_choice, situation) {
      const { id, hitPoints, armor } = headOf(situation) ?? {};
      return { ...PULLED, location: id, lastRank: true, passive: hitPoints, armor };
    },
    hit({ damage, blocked, ignoresArmor }, { attack: { armor = 0, piercing = 0, passive } }, rolled) {
      const contest = contestOf(
        damage.value - blocked - (ignoresArmor ? 0 : Math.max(0, armor - piercing)),
        passive,
        rolled,
      );
      if (!contest?.won) return { wound: 0, contest };
      const rounds = rolled("rounds", dice(TACTIC_FIGURES.knockoutRounds));
      return { wound: 1, contest, gives: { condition: "unconscious", rounds } };
    },
  },
  knockback: {
    group: "manoeuvre",
    choices: (situation) => tickIf(inMelee(situation) && situation.target?.stats),
    plan: (_choice, { attacker: { str, siz, dex }, target }) => ({
      ...NO_DAMAGE,
      active: str + siz,
      passive: (target?.stats?.siz ?? 0) + (target?.stats?.dex ?? 0),
      footing: footingChance(dex),
    }),
    hit(_hit, { attack: { active = 0, passive = 0, footing = 0 }, defender, rulings }, rolled) {
      const contest = contestOf(active, passive, rolled);
      const knockback = rulings?.knockback ?? (contest?.won ? Math.max(1, knockbackMeters(active, passive)) : 0);
      if (knockback === 0) return { wound: 0, contest, attackerFalls: fails("balance", footing, rolled) };
      return { wound: 0, contest, knockback, falls: fails("footing", footingChance(defender.dex), rolled) };
    },
  },
  charge: {
    group: "momentum",
    choices: (situation) =>
      inMelee(situation) && situation.weapon.kind !== "natural" ? (situation.mounts?.() ?? []).map(named) : [],
    skill: (skill, { attacker }) => Math.min(skill, attacker.ride ?? skill),
    plan(id, { mounts, weapon }) {
      const { str = 0, siz = 0 } = mounts?.().find((mount) => mount.id === id) ?? {};
      return { damageModifier: weapon.damage && damageModifier(str, siz), charges: true };
    },
  },
  setSpear: {
    group: "momentum",
    choices: (situation) =>
      tickIf(inMelee(situation) && SPEARS.test(situation.weapon.key ?? "") && situation.target?.stats),
    shown: ({ target }) => target?.charge !== undefined,
    plan(_choice, { target }, plan) {
      const { str = 0, siz = 0 } = target?.stats ?? {};
      return { damageModifier: plan.damageModifier + (target?.charge ?? damageModifier(str, siz)) };
    },
  },
  cover: {
    choices: ({ target }) =>
      (!target?.locations?.length ? [] : target.sheltered ? BEHIND_A_WALL : COVER_IDS).map((id) => ({
        id,
        label: { code: `choice.${id}` },
      })),
    shown: ({ target }) => !!target?.sheltered,
    plan(choice, { target }, { reach }) {
      const hidden = (target?.locations ?? []).filter(
        ({ kind }) => isOneOf(COVER_IDS, choice) && isOneOf(COVERS[choice], kind),
      );
      return { cover: Object.fromEntries(hidden.map(({ id, rolls }) => [id, [rolls[reach].from, rolls[reach].to]])) };
    },
    hit: ({ location, locationRoll }, { attack: { cover = {} } }) => ({
      covered: location
        ? location in cover
        : Object.values(cover).some(([from, to]) => locationRoll >= from && locationRoll <= to),
    }),
  },
  intoMelee: {
    choices: (situation) => tickIf(!inMelee(situation) && (situation.target?.melee ?? 1) > 1),
    shown: () => true,
    plan(_choice, { target }, { chance }) {
      const fighters = target?.melee ?? 1;
      return {
        chance: Math.max(Math.min(1, chance), Math.floor(chance / fighters)),
        strays: { upTo: chance, fighters },
      };
    },
  },
} as const satisfies Record<string, Tactic>;

export type TacticId = keyof typeof TABLE;
export const TACTICS: Readonly<Record<TacticId, Tactic>> = TABLE;
export const TACTIC_IDS = keysOf(TABLE);
