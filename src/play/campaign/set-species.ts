import { removal, creation, updateOperation, updatePaths } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { iconPath } from "../../foundry/system.ts";
import { tokenOf } from "../../foundry/tokens.ts";
import type { Operation } from "../../foundry/v14.ts";
import { nameIn } from "../../foundry/words.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import { isOneOf, keysOf } from "../../rules/core/records.ts";
import { NATURAL_WEAPONS, naturalWeaponFields } from "../../rules/species/natural-weapons.ts";
import {
  type Species,
  SPECIES_IDS,
  PLAYABLE_SPECIES,
  SPECIES,
  speciesRules,
  speciesBody,
} from "../../rules/species/species.ts";
import { metersInUnit } from "../actor/distances.ts";
import { write } from "../engine/writer.ts";

const weaponId = (key: string): string => derivedId(`weapon.born.${key}`);

/** A player may make a character of any people that isn't hostile. */
export function speciesOpenTo(actor: Actor): Species[] {
  return actor.type === "npc" || game.user.isGM ? SPECIES_IDS : PLAYABLE_SPECIES;
}

export function speciesCalled(actor: Actor, name: string): Species {
  if (!isOneOf(SPECIES_IDS, name)) throw new Refusal({ code: "species.unknown", name: String(name) });
  if (name !== actor.system.species && !speciesOpenTo(actor).includes(name))
    throw new Refusal({ code: "species.hostile", name: nameIn("Species", name) });
  return name;
}

function weaponWrites(actor: Actor, species: Species): Operation[] {
  const born = SPECIES[species].weapons ?? [];
  const lost = keysOf(NATURAL_WEAPONS).filter(
    (key) => !born.includes(key) && (speciesRules(actor.system.species).weapons ?? []).includes(key),
  );
  const held = (key: string): Item[] =>
    actor.itemTypes.weapon.filter(({ system }) => system.kind === "natural" && system.skillKey === key);
  const gained = born
    .filter((key) => held(key).length === 0)
    .map((key) => ({
      _id: weaponId(key),
      type: "weapon",
      name: nameIn("NaturalWeapon", key),
      img: iconPath("claw"),
      system: naturalWeaponFields(key, NATURAL_WEAPONS[key]),
    }));
  return [
    ...removal(
      "Item",
      lost.flatMap(held).flatMap(({ id }) => id ?? []),
      actor,
    ),
    ...creation("Item", gained, actor),
  ];
}

/**
 * The update and the other writes that make an actor one of a species. A body, hide, Move or sight that somebody has
 * changed from the old species' stays as it is.
 */
export function speciesWrites(
  actor: Actor,
  species: Species,
): { update: Record<string, unknown>; writes: Operation[] } {
  const { system, prototypeToken } = actor;
  const [before, after] = [speciesBody(system.species), speciesBody(species)];
  const [saw = 0, sees = 0] = [speciesRules(system.species).nightSight, SPECIES[species].nightSight];
  const usual = keysOf(after).filter(
    (field) => system._source[field] === before[field] || (field === "bodyPlan" && system.bodyPlan !== "custom"),
  );
  const update = {
    "system.species": species,
    ...Object.fromEntries(usual.map((field) => [`system.${field}`, after[field]])),
    ...(!actor.isToken && saw !== sees && prototypeToken.sight.range === saw && { "prototypeToken.sight.range": sees }),
  };
  const token = actor.pack ? null : tokenOf(actor);
  const inUnits = (meters: number): number => Math.round(meters / (token?.parent ? metersInUnit(token.parent) : 1));
  const sight =
    token && saw !== sees && token._source.sight.range === inUnits(saw)
      ? [updateOperation(token, { "sight.range": inUnits(sees) })]
      : [];
  return { update, writes: [...weaponWrites(actor, species), ...sight] };
}

/** Characteristics and skill points stay as they are. An empty name makes it a creature of no people. */
export async function setSpecies(actor: Actor, name: string): Promise<void> {
  if (name === "") return updatePaths(actor, { "system.species": "" });
  const species = speciesCalled(actor, name);
  await write(() => {
    const { update, writes } = speciesWrites(actor, species);
    return [updateOperation(actor, update), ...writes];
  });
}
