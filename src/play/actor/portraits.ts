import { fittingPortrait, isStandInPortrait } from "../../data/actor/portrait.ts";
import { worldIsClosed } from "../../data/format-version.ts";
import { updateOperation } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { modifyBatch, type Operation } from "../../foundry/v14.ts";
import { queue } from "../engine/one-at-a-time.ts";

const FIELDS = ["species", "bodyPlan", "creature.kind", "tradition", "temple", "element"];
const LOOKS = ["name", "img", "ownership", ...FIELDS.map((field) => `system.${field}`)];

/** A token that has no picture of its own shows the portrait, even one that a user has picked. */
function refitting(actor: Actor): Operation[] {
  // No figure fits a body of the GM's own design better than the one that it has.
  const follows = isStandInPortrait(actor, actor.img) && actor.system.bodyPlan !== "custom";
  const img = follows ? fittingPortrait(actor) : actor.img;
  const former = actor.prototypeToken.texture.src;
  const tokensFollow = !!img && former !== img && isStandInPortrait(actor, former);
  if (!tokensFollow) return img === actor.img ? [] : [updateOperation(actor, { img })];
  const tokens = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(({ actorId, _source, isOwner }) => actorId === actor.id && _source.texture.src === former && isOwner),
  );
  return [
    updateOperation(actor, { img, "prototypeToken.texture.src": img }),
    ...tokens.map((token) => updateOperation(token, { "texture.src": img })),
  ];
}

/** One at a time, so that several changes in one write lead to one new picture. */
const inTurn = queue();

function refit(actor: Actor | null, userId: string): void {
  if (!actor?.isOwner || actor.isToken || actor.pack || userId !== game.user.id || worldIsClosed()) return;
  inTurn(async () => {
    const operations = game.actors.has(actor.id ?? "") ? refitting(actor) : [];
    if (operations.length > 0) await modifyBatch(operations);
  }).catch(console.warn);
}

/** A portrait that the system chose follows the actor's species, temple, calling and weapons. */
export function followLooks(): void {
  onHook("updateActor", (actor: Actor, changes: object, _options: object, userId: string) => {
    if (LOOKS.some((path) => foundry.utils.hasProperty(changes, path))) refit(actor, userId);
  });
  for (const hook of ["createItem", "deleteItem"])
    onHook(hook, (item: Item, _options: object, userId: string) => {
      if (item.type === "weapon") refit(item.actor, userId);
    });
  onHook("updateItem", (item: Item, changes: object, _options: object, userId: string) => {
    if (item.type === "weapon" && "img" in changes) refit(item.actor, userId);
  });
}
