import { iconName, iconPath } from "../../foundry/system.ts";
import { isFitted } from "../../rules/core/picture.ts";
import { actorPicture, outwardLooks } from "../../rules/pictures/actor-pictures.ts";

/** Everybody sees a token, so it tells of an NPC's sheet only when the players may know that. */
function isKnownToPlayers({ type, hasPlayerOwner, ownership }: Actor): boolean {
  return type === "character" || hasPlayerOwner || (ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
}

export function fittingPortrait(actor: Actor, bodyPlan: string = actor.system.bodyPlan): string {
  const { species, tradition, temple, element, creature } = actor.system;
  const weapons = actor.itemTypes.weapon.map(({ name, system }) => ({ name, kind: system.kind }));
  const looks = { name: actor.name, species, bodyPlan, nature: creature.kind, tradition, temple, element, weapons };
  return iconPath(actorPicture(isKnownToPlayers(actor) ? looks : outwardLooks(looks)));
}

/** Whether the system chose this picture. Format 1 gave every new actor the one named after its type. */
export function isStandInPortrait(actor: Actor, path: string | null | undefined): boolean {
  const name = iconName(path) ?? "";
  return isFitted(name) || name === actor.type;
}
