/*
 * A summoning runs on its caster, and a GM's client brings the map into line with that. The caster's `summoned` record
 * lists the tokens of each spell, so one that a GM deletes stays away.
 */

import { actorAt, tokenAt } from "../../foundry/documents.ts";
import { tokenOf } from "../../foundry/tokens.ts";
import type { Operation } from "../../foundry/v14.ts";
import { present, type Change } from "../../rules/core/change.ts";
import { effectTraits } from "../../rules/effects/kinds.ts";
import type { RunningSpell } from "../../rules/running/running-spell.ts";
import { tokenRemovals } from "../actor/remove-tokens.ts";
import { actorsWhere } from "../engine/actor-index.ts";
import { changeActor } from "../engine/batch.ts";
import { registerJob } from "../engine/jobs.ts";
import { type Lander, saying, runOnCaster } from "./impact.ts";

/** The running spell records the actor beside whom its creatures appear. */
export const summon: Lander = (effect, impact) => {
  const { actor, caster } = impact;
  const { summons } = effectTraits(effect);
  if (!caster || (summons === "double" && caster.uuid === actor.uuid)) return saying({ code: "needsAnother" });
  if (summons === "corpse" && isRaised(actor)) return saying({ code: "alreadyRaised" });
  return {
    changes: [runOnCaster(impact, [{ ...effect, beside: actor.uuid }])],
    notes: tokenOf(actor) ? (game.users.activeGM ? [] : [{ code: "summoningWaits" }]) : [{ code: "summonedOffTheMap" }],
  };
};

/** A copy of the caster has the same spells running, but is not their caster. */
function summoningsOf({ uuid, system }: Actor): [string, RunningSpell][] {
  return present(system.running).filter(
    ([, { caster, effects }]) => caster === uuid && effects.some(({ beside }) => beside),
  );
}

/** Whether anybody's spell has this corpse walking. */
export function isRaised({ uuid }: Actor): boolean {
  return actorsWhere(hasSummons)
    .flatMap(summoningsOf)
    .some(([, { effects }]) =>
      effects.some((effect) => effectTraits(effect).summons === "corpse" && effect.beside === uuid),
    );
}

/** The spell that has brought a creature, and the caster that it runs on. */
export function summoningOf({ token }: Actor): { caster: Actor; key: string; spell: RunningSpell } | undefined {
  for (const caster of token ? actorsWhere(hasSummons) : []) {
    const [key, spell] =
      summoningsOf(caster).find(([each]) => caster.system.summoned[each]?.tokens.includes(token?.uuid ?? "")) ?? [];
    if (key && spell) return { caster, key, spell };
  }
  return undefined;
}

function hasSummons(actor: Actor): boolean {
  return summoningsOf(actor).length > 0 || present(actor.system.summoned).length > 0;
}

const DEPARTURES_KEPT = 5;

/** Keeps the creatures of these ended spells as they are, and forgets the oldest that were kept before. */
function departures({ system }: Actor, ended: readonly [string, { tokens: string[] }][]): Change[] {
  const earlier = present(system.departed).sort(([, a], [, b]) => b.order - a.order);
  const order = (earlier[0]?.[1].order ?? 0) + 1;
  const leaving = ended.map(([key, { tokens }]): Change => {
    const sources = tokens.flatMap((uuid) => tokenAt(uuid) ?? []).map((token) => [token.uuid, token.toObject()]);
    return { path: `departed.${key}`, set: { order, tokens: JSON.stringify(Object.fromEntries(sources)) } };
  });
  const forgotten = ended.length > 0 ? earlier.slice(DEPARTURES_KEPT - 1) : [];
  return [...forgotten.map(([key]) => ({ path: `departed.${key}`, set: null })), ...leaving];
}

async function planSummons(uuid: string): Promise<Operation[]> {
  const caster = actorAt(uuid);
  if (!caster) return [];
  const { running, summoned } = caster.system;
  const ended = present(summoned).filter(([key]) => !running[key]);
  const changes = [
    ...departures(caster, ended),
    ...ended.map(([key]): Change => ({ path: `summoned.${key}`, set: null })),
  ];
  const operations = tokenRemovals(ended.flatMap(([, { tokens }]) => tokens));
  const waiting = summoningsOf(caster).filter(([key]) => !summoned[key]);
  if (waiting.length > 0) {
    const { importsFor, arrivals } = await import("./summoned-tokens.ts");
    // A token can't be made in the same write as its actor. The new actor starts this job again.
    const imports = await importsFor(waiting.map(([, spell]) => spell));
    if (imports.length > 0) return imports;
    for (const { key, tokens, writes } of await arrivals(
      caster,
      waiting.map(([each]) => each),
    )) {
      changes.push({ path: `summoned.${key}`, set: { tokens } }, { path: `departed.${key}`, set: null });
      operations.push(...writes);
    }
  }
  return [...changeActor(caster, changes), ...operations];
}

export function registerSummons(): void {
  const summoners = (): string[] => actorsWhere(hasSummons).map(({ uuid }) => uuid);
  registerJob<string>({
    on: {
      updateActor: (actor: Actor) => (!actor.pack && hasSummons(actor) ? [actor.uuid] : []),
      createActor: summoners,
    },
    backlog: summoners,
    plan: planSummons,
  });
  const orphans = (actor: Actor | null): string[][] =>
    present(actor?.system.summoned ?? {}).map(([, { tokens }]) => tokens);
  registerJob<string[]>({
    on: { deleteActor: orphans, deleteToken: (token: TokenDocument) => (token.actorLink ? [] : orphans(token.actor)) },
    plan: tokenRemovals,
  });
}
