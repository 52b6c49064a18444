import { isAtHand } from "../../data/actor/equipment.ts";
import { gripsOn, armsOf, heldOf } from "../../data/item/grips.ts";
import { isItem } from "../../foundry/item-types.ts";
import { canWield, draw } from "../../rules/combat/hands.ts";
import { type Change, type Outcome, NOTHING } from "../../rules/core/change.ts";
import type { Note } from "../../rules/core/note.ts";
import { sum } from "../../rules/core/numbers.ts";
import type { WeaponItem } from "./fighter.ts";

export function weaponOf(actor: Actor, id: string): WeaponItem | undefined {
  const item = actor.items.get(id);
  return isItem(item, "weapon") ? item : undefined;
}

export function heldWeapons(actor: Actor): WeaponItem[] {
  return actor.itemTypes.weapon.filter(({ system }) => system.drawn && system.inHand);
}

export function weaponsIn(actor: Actor, arm: string): WeaponItem[] {
  const grips = gripsOn(actor);
  return heldWeapons(actor).filter(({ id }) => grips[id ?? ""]?.includes(arm));
}

/** Puts weapons out of hand. The rest are given the hands that they are in, or they would move to the freed ones. */
function release(actor: Actor, ids: readonly string[]): Change[] {
  if (ids.length === 0) return [];
  return Object.entries(gripsOn(actor)).map(([item, arms]) =>
    ids.includes(item) ? { item, path: "ready", set: false } : { item, path: "heldIn", set: arms },
  );
}

export function letGo(actor: Actor, weapon: WeaponItem | undefined): Change[] {
  return release(actor, weapon?.id && weapon.system.drawn ? [weapon.id] : []);
}

/** What an arm drops when it is disabled. */
export function dropFrom(actor: Actor, arm: string): Change[] {
  return release(
    actor,
    Object.entries(gripsOn(actor)).flatMap(([id, arms]) => (arms.includes(arm) ? id : [])),
  );
}

/** The weapon that a disarming blow goes for: the one in the weapon hand, and never a shield. */
export function mainWeapon(actor: Actor): WeaponItem | undefined {
  const weapons = [...weaponsIn(actor, armsOf(actor)[0]?.id ?? ""), ...heldWeapons(actor)];
  return weapons.find(({ system }) => system.kind !== "shield");
}

export function disarm(actor: Actor): Change[] {
  return letGo(actor, mainWeapon(actor));
}

/** Why a weapon can't be taken in hand, if it can't. */
export function whyNotWield(actor: Actor, { name, system }: WeaponItem): Note[] {
  if (!isAtHand(system)) return [{ code: "weaponLeftBehind", name }];
  if (system.left === 0) return [{ code: "weaponThrown", name }];
  const hands = system.handsNeeded;
  return canWield(armsOf(actor), hands) ? [] : [{ code: hands > 1 ? "tooFewHands" : "noHand", name, hands }];
}

/** Takes a weapon in hand, and stows whatever is in the way. `arm` is the one that it is wanted in. */
export function drawWeapon(actor: Actor, weapon: WeaponItem, arm = ""): Outcome {
  const [held, grips] = [heldOf(weapon), gripsOn(actor)];
  const there = weapon.system.inHand && (!arm || grips[held.id]?.includes(arm));
  const drawn = there || weapon.system.kind === "natural" ? null : draw(armsOf(actor), grips, held, arm);
  if (!drawn) return NOTHING;
  return {
    changes: [
      ...release(actor, [held.id, ...drawn.stowed]).filter((change) => "item" in change && change.item !== held.id),
      { item: held.id, path: "ready", set: true },
      { item: held.id, path: "heldIn", set: drawn.heldIn },
    ],
    notes: drawn.stowed.map((id): Note => ({ code: "stows", name: actor.items.get(id)?.name ?? "" })),
  };
}

/** How a weapon comes to a new owner: in hand only if hands are free, and none holds another of its sort. */
export function asNewWeapon(actor: Actor, { kind, handsNeeded }: { kind: string; handsNeeded: number }): object {
  const held = heldWeapons(actor);
  const alike = held.some(({ system }) => (system.kind === "shield") === (kind === "shield"));
  const room = canWield(armsOf(actor), handsNeeded + sum(held.map(({ system }) => system.handsNeeded)));
  return { ready: !alike && room, heldIn: [], thrown: 0, ammunition: "", loaded: null };
}
