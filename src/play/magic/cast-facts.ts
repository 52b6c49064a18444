import { dodges } from "../../rules/combat/defence.ts";
import type { Moment } from "../../rules/combat/strike-ranks.ts";
import { succeeded, type Grade, type GradedRoll } from "../../rules/core/d100.ts";
import type { Note } from "../../rules/core/note.ts";
import type { Zone } from "../../rules/magic/zones.ts";
import type { SpellSource } from "../../rules/running/running-spell.ts";
import type { FightRound } from "../actor/actions.ts";
import type { Spot } from "../actor/areas.ts";
import type { Party, Target } from "../actor/targets.ts";
import type { Landing } from "../effects/roll-effects.ts";
import type { StoredPlan } from "./card-plan.ts";
import type { FumbleFacts } from "./fumble.ts";

/**
 * `declared`: waits for its strike rank. `choosing`: a special or critical waits for its caster's choice.
 * `held`: waits to be released. `over`: it has landed, failed or fumbled. `dropped`: it was let go, or lost.
 */
export type Stage = "declared" | "choosing" | "held" | "over" | "dropped";

/** Where an area lies, as the client that aimed it found the map. */
export interface CastArea extends Pick<CastTarget, "distance" | "adjacent" | "unseen"> {
  spot: Spot;
  /** The caster chose the point, so it doesn't follow a target. */
  placed?: true;
}

export interface CastTarget extends Target {
  willing?: true;
  /** A wall of the map hides it from the caster. */
  unseen?: true;
  /** A GM must confirm what it does to this target: whoever cast it, or only if a player did. */
  confirm?: "always" | "ifPlayer";
  resistance?: { passive: number; roll: number; overcome: boolean };
  /** Its `working` is what walls in the way did to it. */
  hit?: GradedRoll & { working?: Note[] };
  /** `asked` until the target's owner answers. */
  dodge?: GradedRoll | "asked";
  /** The round that the bolt flew in, which a dodge is charged to. */
  fight?: FightRound;
  landing?: Landing;
}

export interface CastFacts {
  stage: Stage;
  caster: Party;
  /** The caster's token, which says what land they stand on. */
  token: string;
  spell: { id: string; name: string; img: string; source: SpellSource };
  choices: object;
  modifier: number;
  zone: Zone;
  plan: StoredPlan;
  targets: CastTarget[];
  area?: CastArea;
  /** It was given its targets after it had been cast with none. */
  aimedLater?: true;
  /** The effects of a cast with no target. */
  loose?: Landing;
  moment?: Moment;
  /** The fight that it was declared in, and the world time when it lapses if that fight is over. */
  fight?: { id: string; lapsesAt: number };
  /** The spell is Petersen's, but what it does here is ours. */
  standIn?: true;
  hold?: true;
  /** A GM has cast it for a caster whose condition forbids it. */
  anyway?: true;
  /** The id of the combined cast that its caster has put it into. */
  combination?: string;
  /** Missing until the cast goes off, and for a device, which needs none. */
  roll?: number;
  grade?: Grade;
  /** The id of the item that earns an experience tick. */
  tick?: string;
  betterDice?: true;
  fumble?: FumbleFacts;
  /** Why it was dropped, or what came of it. */
  remarks?: Note[];
  /** A GM has given the Magic Bonus point for a critical. */
  bonusPoint?: true;
}

export function gradeOfCast({ grade = "success" }: Pick<CastFacts, "grade">): Grade {
  return grade;
}

export function hasLanded(facts: CastFacts): boolean {
  return facts.stage === "over" && succeeded(gradeOfCast(facts));
}

/** Whether the spell has got past this target's resistance, its own aim, and any dodge. */
export function reaches({ resistance, hit, dodge }: CastTarget): boolean {
  if (resistance && !resistance.overcome) return false;
  if (!hit) return true;
  return succeeded(hit.grade) && dodge !== "asked" && !(dodge && dodges(hit.grade, dodge.grade));
}
