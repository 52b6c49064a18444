import { actorAt } from "../../foundry/documents.ts";
import type { Place } from "../../rules/map/place.ts";
import { targetedTokens } from "../actor/targets.ts";
import { requireWall, wallsOf, type StandingWall } from "./standing-walls.ts";
import * as commands from "./wall-commands.ts";

/** A caster's newest wall, unless the key of a running spell names another. */
function wallFor(caster: string, key?: string): StandingWall {
  const actor = actorAt(caster);
  return requireWall(caster, key ?? (actor && wallsOf(actor).at(-1)?.key) ?? "");
}

export async function placeWall(
  caster: string,
  { key, scene = canvas?.scene?.id ?? "", x = NaN, y = NaN, rotation = 90 }: Partial<Place> & { key?: string },
): Promise<ChatMessage> {
  return (await commands.placeWall(wallFor(caster, key), { scene, x, y, rotation })).message;
}

export async function crossWall(
  caster: string,
  { key, targets = targetedTokens(), stay }: { key?: string; targets?: string[]; stay?: boolean } = {},
): Promise<ChatMessage> {
  return (await commands.sendThrough(wallFor(caster, key), targets, stay ? "enters" : "passes")).message;
}
