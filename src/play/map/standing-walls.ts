import { actorAt } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import type { Slab } from "../../rules/map/geometry.ts";
import { slabOf, type Place } from "../../rules/map/place.ts";
import type { WallState } from "../../rules/map/raised-wall.ts";
import type { RunningSpell } from "../../rules/running/running-spell.ts";
import type { Sorcery } from "../../rules/sorcery/rune-power.ts";
import { wallOf, type Wall } from "../../rules/sorcery/walls.ts";
import { pixelsPerMeter } from "../actor/distances.ts";
import { spellsByAge } from "../effects/lasting-spells.ts";
import { actorsWhere } from "../engine/actor-index.ts";

/** A wall spell as it runs on its caster, who holds all that is known of it. Its region only shows it. */
export interface StandingWall {
  caster: Actor;
  key: string;
  spell: RunningSpell;
  sorcery: Sorcery;
  wall: Wall;
  /** Null until something first happens to the wall. */
  state: WallState | null;
  /** Null while it is on no map. */
  site: { scene: Scene; slab: Slab } | null;
}

export function statePath(key: string): string {
  return `running.${key}.sorcery.wall`;
}

export function siteOf(wall: Wall, place: Place | null | undefined): StandingWall["site"] {
  const scene = place && game.scenes.get(place.scene);
  return scene ? { scene, slab: slabOf(wall, place, pixelsPerMeter(scene)) } : null;
}

export function standingWall(caster: Actor | null, key: string): StandingWall | null {
  const spell = caster?.system.running[key];
  const sorcery: (Sorcery & { wall?: WallState | null }) | null | undefined = spell?.sorcery;
  const wall = sorcery && wallOf(sorcery);
  // An unlinked token inherits its base actor's running spells, but the wall is not its own.
  if (!caster || !spell || !wall || (spell.caster && spell.caster !== caster.uuid)) return null;
  const state = sorcery.wall ?? null;
  return { caster, key, spell, sorcery, wall, state, site: siteOf(wall, state?.place) };
}

export function requireWall(caster: string, key: string): StandingWall {
  const standing = standingWall(actorAt(caster), key);
  if (!standing) throw new Refusal({ code: "wall.gone" });
  return standing;
}

export function wallsOf(caster: Actor): StandingWall[] {
  return spellsByAge(caster).flatMap(([key]) => standingWall(caster, key) ?? []);
}

function hasWalls(caster: Actor): boolean {
  return wallsOf(caster).length > 0;
}

export function allWalls(): StandingWall[] {
  return actorsWhere(hasWalls).flatMap(wallsOf);
}

export function tokensOn(scene: Scene, actor: Actor): TokenDocument[] {
  return scene.tokens.filter((token) => token.actor?.uuid === actor.uuid);
}
