/* What users do with a wall. Each posts one card. */

import { actorAt } from "../../foundry/documents.ts";
import { Refusal, refuseIfAny } from "../../foundry/refusal.ts";
import { centerOf } from "../../foundry/tokens.ts";
import { LOCATION_DIE } from "../../rules/combat/body-plans.ts";
import { outOfRange, type Note } from "../../rules/core/note.ts";
import { collisionDamage } from "../../rules/map/crossing.ts";
import { contains, overlap } from "../../rules/map/geometry.ts";
import { sweeps } from "../../rules/map/movement.ts";
import type { Place } from "../../rules/map/place.ts";
import { placingRefusals, quenchedLevels } from "../../rules/map/raised-wall.ts";
import { partyOf, type Party, partiesFrom } from "../actor/targets.ts";
import type { Card } from "../engine/card.ts";
import { DiceCup } from "../engine/dice-cup.ts";
import { modeOfMessage } from "../engine/message-data.ts";
import { ownedActor } from "../engine/ownership.ts";
import { postCard, throwIfRefused } from "../engine/post.ts";
import type { Encounter, Meeting } from "./encounters.ts";
import { insideWall } from "./inside-walls.ts";
import { siteOf, type StandingWall, allWalls, standingWall } from "./standing-walls.ts";
import { placingOf, type WallAction } from "./wall-actions.ts";
import { wallCard } from "./wall-card.ts";
import { contestWalls } from "./wall-contest.ts";
import { wallFacts, rollEncounter } from "./wall-dice.ts";

const MOST_WEAR = 9999;
const MOST_METERS = 99;

type EncounterRoll = (cup: DiceCup) => Promise<Encounter>;

async function post(standing: StandingWall, action: WallAction | null, rolls: EncounterRoll[] = []): Promise<Card> {
  const cup = new DiceCup();
  const facts = { ...(await wallFacts(standing, cup)), action };
  for (const roll of rolls) facts.encounters.push(await roll(cup));
  const card = await postCard(wallCard, facts, { cup, speaker: standing.caster });
  throwIfRefused(card);
  return card;
}

function rollingFor({ wall }: StandingWall, who: Party, kind: Meeting): EncounterRoll {
  return (cup) => rollEncounter(cup, wall, who, kind);
}

function requireParties(uuids: readonly string[]): Party[] {
  if (uuids.length === 0) throw new Refusal({ code: "wall.nobody" });
  return partiesFrom(uuids);
}

function thisRound(): number | null {
  return game.combat?.started ? game.time.worldTime : null;
}

export function whyNotPlace(standing: StandingWall, place: Place): Note[] {
  return placingRefusals(standing.wall, placingOf(standing, place, thisRound()));
}

/** Those whom a wall comes down on, or passes over on its way there. */
function inItsPath(standing: StandingWall, place: Place): EncounterRoll[] {
  const to = siteOf(standing.wall, place);
  const met = new Map<string, EncounterRoll>();
  for (const token of to?.scene.tokens ?? []) {
    const { actor } = token;
    const point = centerOf(token);
    if (!to || !actor || insideWall(actor, standing.key) || !sweeps(standing.site?.slab ?? to.slab, to.slab, point))
      continue;
    met.set(actor.uuid, rollingFor(standing, partyOf(actor, token), contains(to.slab, point) ? "enters" : "passes"));
  }
  return [...met.values()];
}

/** Walls that overlapped before the move have had their contest. */
async function meetOtherWalls(before: StandingWall, mode: string): Promise<void> {
  const overlaps = ({ site: a }: StandingWall, { site: b }: StandingWall): boolean =>
    !!a && a.scene === b?.scene && overlap(a.slab, b.slab);
  for (const other of allWalls().filter(({ caster }) => caster.uuid !== before.caster.uuid)) {
    const moved = standingWall(actorAt(before.caster.uuid), before.key);
    if (moved && overlaps(moved, other) && !overlaps(before, other)) await contestWalls(moved, other, mode);
  }
}

export async function placeWall(standing: StandingWall, place: Place, anyway = false): Promise<Card> {
  ownedActor(standing.caster.uuid);
  if (![place.x, place.y, place.rotation].every(Number.isFinite) || !game.scenes.has(place.scene))
    throw new Refusal({ code: "wall.badPlace" });
  if (standing.site && standing.site.scene.id !== place.scene)
    throw new Refusal({ code: "wall.elsewhere", name: standing.site.scene.name });
  const refusals = anyway ? [] : whyNotPlace(standing, place);
  refuseIfAny(refusals);
  const card = await post(standing, { kind: "place", place, round: thisRound(), anyway }, inItsPath(standing, place));
  await meetOtherWalls(standing, modeOfMessage(card.message));
  return card;
}

export async function sendThrough(
  standing: StandingWall,
  uuids: readonly string[],
  kind: "passes" | "enters",
): Promise<Card> {
  const outside = requireParties(uuids).filter(({ actor }) => {
    const found = actorAt(actor);
    return !!found && !insideWall(found, standing.key);
  });
  if (outside.length === 0) throw new Refusal({ code: "wall.alreadyInside" });
  return post(
    standing,
    null,
    outside.map((who) => rollingFor(standing, who, kind)),
  );
}

export async function shelter(standing: StandingWall, uuids: readonly string[]): Promise<Card> {
  ownedActor(standing.caster.uuid);
  const parties = partiesFrom(uuids);
  const names = parties.flatMap(({ name, hidden }) => (hidden ? [] : name)).join(", ");
  return post(standing, { kind: "shelter", behind: parties.map(({ actor }) => actor), names });
}

export async function strikeWall(standing: StandingWall, damage: number): Promise<Card> {
  refuseIfAny(outOfRange("amount", damage, 1, MOST_WEAR));
  if (!standing.wall.hitPoints) throw new Refusal({ code: "wall.notSolid" });
  return post(standing, { kind: "strike", damage });
}

export async function quenchWall(standing: StandingWall, amount: number, by: "water" | "extinguish"): Promise<Card> {
  refuseIfAny(outOfRange("amount", amount, 1, MOST_WEAR));
  if (standing.wall.type !== "fire") throw new Refusal({ code: "wall.notFire" });
  const levels = by === "water" ? quenchedLevels(amount) : quenchedLevels(0, amount);
  if (levels === 0) throw new Refusal({ code: "wall.tooLittleWater" });
  return post(standing, { kind: "quench", levels });
}

/** For somebody whom a wall has thrown against an obstacle, with this far still to go. */
export async function collide(standing: StandingWall, uuids: readonly string[], meters: number): Promise<Card> {
  refuseIfAny(outOfRange("amount", meters, 1, MOST_METERS));
  const blows = requireParties(uuids).map((who): EncounterRoll => {
    return async (cup) => ({
      who,
      meeting: "collides",
      damage: await cup.roll(collisionDamage(meters)),
      d20: await cup.die(LOCATION_DIE),
    });
  });
  return post(standing, null, blows);
}
