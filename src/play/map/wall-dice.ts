import type { Party } from "../../data/cards/common-fields.ts";
import { LOCATION_DIE } from "../../rules/combat/body-plans.ts";
import { DROWNING_DAMAGE } from "../../rules/combat/hazards.ts";
import { lastingDice, freshState } from "../../rules/map/raised-wall.ts";
import { betterDice } from "../../rules/sorcery/free-levels.ts";
import type { Wall } from "../../rules/sorcery/walls.ts";
import { DiceCup } from "../engine/dice-cup.ts";
import type { Meeting, Encounter } from "./encounters.ts";
import type { StandingWall } from "./standing-walls.ts";
import type { WallFacts } from "./wall-card.ts";

/** The facts of a card on which nothing has happened yet. */
export async function wallFacts({ caster, key, spell, wall, state }: StandingWall, cup: DiceCup): Promise<WallFacts> {
  const dice = state ? undefined : lastingDice(wall);
  return {
    caster: caster.uuid,
    key,
    name: spell.name,
    img: spell.img,
    wall,
    state:
      state ?? freshState(wall, dice ? await cup.roll(betterDice(dice, spell.sorcery?.betterDice ?? "success")) : 0),
    raises: !state,
    action: null,
    encounters: [],
  };
}

export async function rollEncounter(cup: DiceCup, wall: Wall, who: Party, meeting: Meeting): Promise<Encounter> {
  const base = { who, meeting };
  if (wall.damage) return { ...base, damage: await cup.roll(wall.damage), d20: await cup.die(LOCATION_DIE) };
  if (meeting === "lingers") return { ...base, d100: await cup.die(100), damage: await cup.roll(DROWNING_DAMAGE) };
  if (wall.pow) return { ...base, d100: await cup.die(100), direction: await cup.die(8) };
  if (wall.strength)
    return { ...base, d100: await cup.die(100), direction: await cup.die(3), footing: await cup.die(100) };
  return base;
}
