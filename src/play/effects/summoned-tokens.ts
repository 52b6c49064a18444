import { creation, actorAt } from "../../foundry/documents.ts";
import { packId } from "../../foundry/packs.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { tokenOf } from "../../foundry/tokens.ts";
import { type Operation, sameValue } from "../../foundry/v14.ts";
import { cornerOf } from "../../foundry/walls.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import { effectTraits } from "../../rules/effects/kinds.ts";
import type { RolledEffect } from "../../rules/effects/rolled-effect.ts";
import type { Point } from "../../rules/map/geometry.ts";
import type { RunningSpell } from "../../rules/running/running-spell.ts";
import { fightOf } from "../actor/fight-timing.ts";
import { placesBeside } from "../actor/move-token.ts";
import { owns } from "../engine/ownership.ts";

const PACK = "foes";

/** The most creatures that one effect brings. */
const MOST_CREATURES = 20;

function creatureId({ subject = "" }: RolledEffect): string {
  return packId(PACK, subject);
}

/** The write that imports the creatures that the world doesn't have yet. A GM's changes to one then count. */
export async function importsFor(spells: readonly RunningSpell[]): Promise<Operation[]> {
  const wanted = spells.flatMap(({ effects }) => effects.filter(({ subject }) => subject).map(creatureId));
  const data: object[] = [];
  for (const id of new Set(wanted.filter((each) => !game.actors.has(each)))) {
    const creature = await game.packs.get(`${SYSTEM_ID}.${PACK}`)?.getDocument(id);
    if (creature instanceof Actor) data.push(game.actors.fromCompendium(creature, { keepId: true, clearFolder: true }));
  }
  return creation("Actor", data);
}

interface Form {
  base: Actor | null | undefined;
  count: number;
  /** What the token's actor has in place of its base's. */
  delta: object;
}

function doubleOf(original: Actor): Form {
  const { characteristics, hitPoints, skills } = original.system;
  const system = {
    characteristics: { ...characteristics, pow: Math.ceil(characteristics.pow / 2) },
    fixedHitPoints: Math.max(1, Math.ceil(hitPoints.max / 2)),
    skills,
    notes: "",
  };
  const items = original.isToken ? { items: original.items.map((item) => item.toObject()) } : {};
  return { base: game.actors.get(original.id ?? ""), count: 1, delta: { system, ...items } };
}

function formOf(effect: RolledEffect, beside: Actor): Form {
  const { summons } = effectTraits(effect);
  const base = game.actors.get(creatureId(effect));
  if (summons === "double") return doubleOf(beside);
  if (summons === "illusion") return { base, count: 1, delta: { system: { characteristics: { siz: effect.amount } } } };
  if (summons === "corpse")
    return { base, count: 1, delta: { system: { fixedHitPoints: Math.max(1, effect.amount) } } };
  return { base, count: Math.min(MOST_CREATURES, effect.amount), delta: {} };
}

export interface Arrival {
  /** Of the running spell. */
  key: string;
  tokens: string[];
  writes: Operation[];
}

/**
 * The tokens of the running spells with these keys: on the caster's side, owned by the caster's players, and in the
 * caster's fight.
 */
export async function arrivals(caster: Actor, keys: readonly string[]): Promise<Arrival[]> {
  const players = game.users.filter((user) => !user.isGM && owns(user, caster));
  const ownership = Object.fromEntries(players.map(({ id }) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]));
  const [own, fight] = [tokenOf(caster), fightOf(caster)];
  const taken: Point[] = [];
  const all = keys.map((key): Arrival => ({ key, tokens: [], writes: [] }));
  for (const { key, tokens, writes } of all) {
    const effect = caster.system.running[key]?.effects[0];
    const beside = actorAt(effect?.beside ?? "");
    const anchor = beside && tokenOf(beside, own?.parent);
    if (!effect || !beside || !anchor?.parent) continue;
    const { base, count, delta } = formOf(effect, beside);
    const free = placesBeside(anchor).filter((place) => !taken.some((other) => sameValue(place, other)));
    const departed = caster.system.departed[key];
    const returning = departed && (JSON.parse(departed.tokens) as Record<string, object>);
    for (let index = 0; base && index < count; index++) {
      const place = free[index] ?? cornerOf(anchor);
      const { disposition, hidden } = own ?? anchor;
      const token = await base.getTokenDocument({ ...place, actorLink: false, disposition, hidden });
      const _id = derivedId(`${key} ${index}`);
      const sight = { ...token.toObject().sight, enabled: players.length > 0 };
      const uuid = `${anchor.parent.uuid}.Token.${_id}`;
      /* When an ending is undone, those who left come back as they were. */
      const data = returning ? returning[uuid] : { ...token.toObject(), _id, sight, delta: { ...delta, ownership } };
      if (!data) continue;
      taken.push(place);
      tokens.push(uuid);
      if (anchor.parent.tokens.has(_id)) continue;
      writes.push(...creation("Token", [data], anchor.parent));
      if (fight)
        writes.push(
          ...creation("Combatant", [{ _id, tokenId: _id, sceneId: anchor.parent.id, actorId: base.id, hidden }], fight),
        );
    }
  }
  return all;
}
