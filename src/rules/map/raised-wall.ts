import type { Dice } from "../core/dice.ts";
import type { Note } from "../core/note.ts";
import type { Wall } from "../sorcery/walls.ts";
import type { Place } from "./place.ts";

/** What has happened to a wall since it was cast. */
export interface WallState {
  /** Its hit points, STR or POW, and the number of dice that gave them. */
  rolled: number;
  dice: number;
  damage: number;
  place: Place | null;
  /** The metres that it has moved in the round that began at this world time. */
  moved: { at: number; meters: number } | null;
  /** With no map: the UUIDs of the actors on its far side. */
  behind: string[];
}

/** The dice that are rolled once for a wall, if its type has any. */
export function lastingDice({ hitPoints, strength, pow }: Wall): Dice | undefined {
  return hitPoints ?? strength ?? pow;
}

function diceCount(wall: Wall): number {
  return lastingDice(wall)?.groups[0]?.count ?? 0;
}

export function freshState(wall: Wall, rolled: number): WallState {
  return { rolled, dice: diceCount(wall), damage: 0, place: null, moved: null, behind: [] };
}

/** A wall's hit points, STR or POW. One that has lost levels loses that share of what was rolled. */
export function mightOf(wall: Wall, { rolled, dice, damage }: WallState): number {
  return dice === 0 ? 0 : Math.max(0, Math.ceil((rolled * diceCount(wall)) / dice) - damage);
}

/** The levels that a Fire wall loses to water and to Extinguish spells. */
export function quenchedLevels(liters: number, extinguishSpells = 0): number {
  return Math.floor(liters / 15) + 2 * extinguishSpells;
}

/** `round` is the world time in a fight. Outside one it is null, and each move counts as a round's. */
export function metersMoved({ moved }: Pick<WallState, "moved">, round: number | null): number {
  return moved?.at === round ? moved.meters : 0;
}

export interface Placing {
  /** From the caster; null if the caster has no token there. */
  distance: number | null;
  range: number;
  /** Null when the wall is first put down. */
  travel: number | null;
  movedAlready: number;
}

export function placingRefusals({ metersARound }: Wall, { distance, range, travel, movedAlready }: Placing): Note[] {
  const refusals: Note[] = [];
  const left = Math.round(Math.max(0, metersARound - movedAlready) * 10) / 10;
  if (distance !== null && distance > range) refusals.push({ code: "wall.outOfRange", distance, range });
  if (travel !== null && travel > left)
    refusals.push(metersARound ? { code: "wall.tooFar", travel, left } : { code: "wall.still" });
  return refusals;
}
