import { creation, tokenAt } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { onFirstLevel } from "../../foundry/scenes.ts";
import { rollVeterancy } from "../../rules/campaign/npc-variation.ts";
import { type Change, present } from "../../rules/core/change.ts";
import { isWholeBetween } from "../../rules/core/numbers.ts";
import type { Point } from "../../rules/map/geometry.ts";
import { placesBeside } from "../actor/move-token.ts";
import { type RecordRow, postRecord } from "../actor/records.ts";
import { numbersTaken } from "../actor/token-numbers.ts";
import { quietDie } from "../engine/dice-cup.ts";
import { ownedActor, requireGm } from "../engine/ownership.ts";
import { write } from "../engine/writer.ts";
import { memberDelta } from "./band-member.ts";
import { USUAL_BAND, LARGEST_BAND } from "./bands.ts";
import { requireNpc, veterancyCalled } from "./set-veterancy.ts";

export interface BandOrder {
  count?: number;
  /** A level, or `mixed`. The NPC's own if left out. */
  veterancy?: string;
  /** In the scene's pixels. Without it they gather round the NPC's token, or else in the middle of the scene. */
  at?: Point;
}

/** An NPC of a compendium is imported once, and the world's copy is used from then on. */
async function modelAt(uuid: string): Promise<Actor> {
  const packed: unknown = uuid.startsWith("Compendium.") ? await fromUuid(uuid) : null;
  if (!(packed instanceof Actor)) return requireNpc(ownedActor(uuid));
  const data = game.actors.fromCompendium(requireNpc(packed as Actor), { keepId: true, clearFolder: true });
  await write(() => (game.actors.has(packed.id ?? "") ? [] : creation("Actor", [data])));
  return ownedActor(`Actor.${packed.id}`);
}

function squareAt(scene: Scene, at?: Point): Point {
  const { size } = scene.grid;
  const middle = (length: number | null): number => (length ?? 0) * (0.5 + scene.padding);
  const { x, y } = at ?? { x: middle(scene.width), y: middle(scene.height) };
  if (!Number.isFinite(x) || !Number.isFinite(y)) throw new Refusal({ code: "npcBand.badPlace" });
  return { x: Math.floor(x / size) * size, y: Math.floor(y / size) * size };
}

function placesFor(anchor: TokenDocument, count: number, size: number): Point[] {
  const places: Point[] = [];
  const isClear = ({ x, y }: Point): boolean =>
    places.every(
      (other) => Math.abs(other.x - x) >= anchor.width * size || Math.abs(other.y - y) >= anchor.height * size,
    );
  for (const place of placesBeside(anchor)) if (places.length < count && isClear(place)) places.push(place);
  if (places.length < count) throw new Refusal({ code: "npcBand.noRoom", count: places.length });
  return places;
}

/** Puts unlinked copies of an NPC on the scene in view, no two rolled alike. Undoing the card takes them away. */
export async function placeBand(
  uuid: string,
  { count = USUAL_BAND, veterancy, at }: BandOrder = {},
): Promise<{ message: ChatMessage; tokens: string[] }> {
  requireGm();
  if (!isWholeBetween(count, 1, LARGEST_BAND)) throw new Refusal({ code: "npcBand.badCount", max: LARGEST_BAND });
  const level = veterancy === undefined || veterancy === "mixed" ? veterancy : veterancyCalled(veterancy);
  const scene = game.scenes.viewed ?? game.scenes.active;
  if (!scene) throw new Refusal({ code: "npcBand.noScene" });
  const square = squareAt(scene, at);
  const model = await modelAt(uuid);
  const base = game.actors.get(model.id ?? "");
  if (!base) throw new Refusal({ code: "actorMissing" });

  const standing = [model.token, scene.tokens.find(({ actorId }) => actorId === base.id)];
  const own = at ? null : standing.find((token) => token?.parent === scene);
  const look = { ...onFirstLevel(scene), ...square, actorLink: false };
  const anchor = own ?? (await base.getTokenDocument(look, { parent: scene }));
  const name = base.prototypeToken.name || base.name;
  const ids = Array.from({ length: count }, () => foundry.utils.randomID());
  await write(() => {
    if (ids.some((id) => scene.tokens.has(id))) return [];
    const last = Math.max(0, ...numbersTaken(scene, name));
    const members = placesFor(anchor, count, scene.grid.size).map((place, index) => ({
      ...anchor.toObject(),
      ...place,
      _id: ids[index],
      name: `${name} ${last + index + 1}`,
      actorLink: false,
      delta: memberDelta(
        model,
        base,
        level === "mixed" ? rollVeterancy(quietDie) : (level ?? model.system.veterancy.level),
        quietDie,
      ),
    }));
    return creation("Token", members, scene);
  });

  const tokens = ids.map((id) => `${scene.uuid}.Token.${id}`);
  const row: RecordRow = {
    who: { actor: base.uuid, name },
    notes: [{ code: "npcBand.placed", count, scene: scene.name }],
    changes: bandChanges(base, tokens),
  };
  const { message } = await postRecord(
    { title: { code: "npcBand.title" }, img: base.img ?? undefined, rows: [row] },
    { mode: "gm" },
  );
  return { message, tokens };
}

/** Also forgets the bands of which no token is left. */
function bandChanges(base: Actor, tokens: string[]): Change[] {
  const path = `bands.${foundry.utils.randomID()}`;
  const gone = present(base.system.bands).filter(([, band]) => !band.tokens.some((uuid) => tokenAt(uuid)));
  return [
    ...gone.map(([key]): Change => ({ path: `bands.${key}`, set: null, keep: true })),
    { path, set: { tokens, standing: false }, keep: true },
    { path: `${path}.standing`, set: true },
  ];
}
