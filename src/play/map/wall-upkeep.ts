/* What walls do by themselves. */

import type { TokenMovedIn } from "../../foundry/regions.ts";
import { centerOf } from "../../foundry/tokens.ts";
import { audienceOf, type Operation } from "../../foundry/v14.ts";
import { type Change, present } from "../../rules/core/change.ts";
import { type Exposure, isInside, breakageAt } from "../../rules/map/exposure.ts";
import { contains, type Point, crosses } from "../../rules/map/geometry.ts";
import { hasExpired } from "../../rules/running/running-spell.ts";
import { isDead } from "../actor/fighter.ts";
import { partyOf, type Party } from "../actor/targets.ts";
import { actorsWhere } from "../engine/actor-index.ts";
import { Batch } from "../engine/batch.ts";
import { DiceCup } from "../engine/dice-cup.ts";
import { keeperOf } from "../engine/jobs.ts";
import { postOperations } from "../engine/message-data.ts";
import { whyGoingBack } from "../engine/token-moves.ts";
import { write } from "../engine/writer.ts";
import { isDrawn, regionOperations } from "./draw-walls.ts";
import type { Meeting, Encounter } from "./encounters.ts";
import { insideWall, exposed, leaving, exposureTo, entering } from "./inside-walls.ts";
import { occupantsOf, standsIn } from "./occupants.ts";
import { allWalls, type StandingWall } from "./standing-walls.ts";
import { faceOf } from "./thrown-back.ts";
import { wallFacts, rollEncounter } from "./wall-dice.ts";
import { isExposed } from "./wall-jobs.ts";
import { wallShownBy } from "./wall-regions.ts";

async function encounterCard(
  standing: StandingWall,
  parties: Party[],
  meeting: Meeting,
  postKey: string,
  side?: Encounter["side"],
): Promise<Operation[]> {
  if (parties.length === 0) return [];
  const cup = new DiceCup();
  const facts = await wallFacts(standing, cup);
  for (const who of parties)
    facts.encounters.push({ ...(await rollEncounter(cup, standing.wall, who, meeting)), ...(side && { side }) });
  const audience = audienceOf(parties.every(({ hidden }) => hidden) ? "gm" : "public");
  return postOperations({ type: "wall", facts }, { postKey: `${standing.key}${postKey}`, audience });
}

/** The card for a token whose centre has gone into a wall or through it, on its way between two points. */
async function crossingCard(
  standing: StandingWall,
  token: TokenDocument,
  [start, end]: [Point, Point],
  moveId: string,
): Promise<Operation[]> {
  const { site, wall } = standing;
  const back = whyGoingBack(token, end);
  // Somebody whom one wall has thrown back can be burned by a second, but isn't thrown to and fro between them.
  if (!site || !token.actor || back === "undone" || (back && (wall.strength ?? wall.hitPoints))) return [];
  const meeting = contains(site.slab, end) ? "enters" : "passes";
  const who = partyOf(token.actor, token);
  return encounterCard(standing, [who], meeting, `${token.uuid}${moveId}`, faceOf(site.slab, start));
}

/** Every client hears of the move. The active GM rolls for it, or with no GM online whoever made it. */
export async function onTokenMoveIn({ region, user, data: { token, movement } }: TokenMovedIn): Promise<void> {
  if (!(game.users.activeGM ?? user).isSelf) return;
  const [start, end] = [centerOf(token, movement.origin), centerOf(token, movement.pending.waypoints.at(-1))];
  await write(() => {
    const standing = wallShownBy(region);
    return standing && isDrawn(standing) ? crossingCard(standing, token, [start, end], movement.id) : [];
  });
}

/** A wall that was put down with no GM online has no region to tell of a move, so the move is taken to be straight. */
export async function crossUndrawnWalls(token: TokenDocument, start: Point, end: Point): Promise<void> {
  const moveId = foundry.utils.randomID();
  const isMet = ({ site }: StandingWall): boolean =>
    site?.scene === token.parent && !contains(site.slab, start) && crosses(site.slab, start, end);
  for (const standing of allWalls().filter((each) => isMet(each) && !isDrawn(each)))
    await write(() => crossingCard(standing, token, [start, end], moveId));
}

/** Those who have been in a wall since before this time. With no GM online, an NPC's entering is not yet on record. */
function lingerersIn(standing: StandingWall, time: number): Actor[] {
  const isRecorded = (actor: Actor): boolean => !!insideWall(actor, standing.key);
  const recorded = actorsWhere(isExposed).filter(
    (actor) => (insideWall(actor, standing.key)?.startedAt ?? time) < time && standsIn(standing, actor) !== false,
  );
  const unrecorded = occupantsOf(standing).filter((actor) => !keeperOf(actor) && !isRecorded(actor));
  return [...new Set([...recorded, ...unrecorded])].filter((actor) => !isDead(actor));
}

/**
 * Fire burns and water drowns whenever the clock moves on. However far it jumps, that counts as one round. With no GM
 * online each player rolls for their own actors, and the caster's player, or else the first there, for the rest.
 */
export async function roundInWalls(time: number): Promise<Operation[]> {
  const operations: Operation[] = [];
  for (const standing of allWalls()) {
    const { wall, spell, caster } = standing;
    if (!(wall.damage ?? wall.drowns) || hasExpired(spell, time)) continue;
    const forTheRest = keeperOf(caster) ?? game.users.find(({ active }) => active);
    const mine = lingerersIn(standing, time).filter((actor) => (keeperOf(actor) ?? forTheRest)?.isSelf);
    const parties = mine.map((actor) => partyOf(actor));
    const postKey = `at${time}${game.user.isGM ? "" : game.user.id}`;
    operations.push(...(await encounterCard(standing, parties, "lingers", postKey)));
  }
  return operations;
}

function exposureChanges(actor: Actor, key: string, exposure: Exposure, standing?: StandingWall): Change[] {
  if (!isInside(exposure)) return breakageAt(exposure, game.time.worldTime) > 0 ? [] : [exposed(key, null)];
  if (!standing || standsIn(standing, actor) === false) return [leaving(key, exposure)];
  const { chill, armor } = exposureTo(standing);
  return chill === exposure.chill ? [] : [exposed(key, { ...exposure, chill, armor })];
}

/** Brings regions, and those inside walls, into line with the walls as they now stand. */
export function tidyWalls(): Operation[] {
  const walls = new Map(allWalls().map((standing) => [standing.key, standing]));
  const batch = new Batch();
  const isMine = (actor: Actor): boolean => !!keeperOf(actor)?.isSelf;
  for (const actor of actorsWhere(isExposed).filter(isMine)) {
    for (const [key, exposure] of present(actor.system.walls))
      batch.apply(actor, exposureChanges(actor, key, exposure, walls.get(key)));
  }
  for (const standing of walls.values()) {
    for (const actor of occupantsOf(standing).filter(isMine)) batch.apply(actor, entering(actor, standing));
  }
  return [...batch.operations(), ...(game.user.isGM ? regionOperations([...walls.values()]) : [])];
}
