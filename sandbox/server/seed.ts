import { asData, listAt } from "../shared/changes.ts";
import { CONST } from "../shared/constants.ts";
import { type DocumentName, KINDS, WORLD_DOCUMENTS } from "../shared/document-kinds.ts";
import type { Source, World, WorldPack } from "../shared/protocol.ts";
import { type Data, duplicate, randomID } from "../shared/utils.ts";
import { findIn } from "../shared/world.ts";

/**
 * Partial documents by collection. A setting is `{ key, value }`, its value as JSON text.
 * A compendium, in `packs`, is `{ name, type, documents }`.
 */
export type Seed = Partial<Record<string, readonly object[]>>;

const { PLAYER, ASSISTANT, GAMEMASTER } = CONST.USER_ROLES;

const USERS = [
  { _id: "userGamemaster00", name: "Gamemaster", role: GAMEMASTER, color: "#c0563b" },
  { _id: "userAssistant000", name: "Assistant", role: ASSISTANT, color: "#b58a2a" },
  { _id: "userPlayer100000", name: "Player1", role: PLAYER, color: "#3b82c0" },
  { _id: "userPlayer200000", name: "Player2", role: PLAYER, color: "#3f9b63" },
];

function withIds(name: DocumentName, data: Data): Source {
  const source: Source = { _id: randomID(), ...data };
  for (const child of KINDS[name].embedded ?? []) {
    const { collection } = KINDS[child];
    source[collection] = listAt(data, collection).map((each) => withIds(child, each));
  }
  return source;
}

/** A token starts from its actor's prototype, as if dropped on the map. */
function placed(world: World, token: Source): Source {
  const actor = findIn(world, ["Actor", String(token.actorId)]);
  return { name: actor?.name, texture: { src: actor?.img }, ...asData(actor?.prototypeToken), ...token };
}

export function seedWorld(seed: Seed): World {
  const data: Data = duplicate(seed);
  const world: World = {};
  for (const name of WORLD_DOCUMENTS) {
    const { collection } = KINDS[name];
    world[collection] = listAt(data, collection).map((each) => withIds(name, each));
  }
  for (const scene of listAt(world, "scenes"))
    scene.tokens = listAt(scene, "tokens").map((token) => placed(world, token));
  world.packs = (listAt(data, "packs") as WorldPack[]).map((pack) => ({
    ...pack,
    _id: pack.name,
    label: (pack.label as string | undefined) ?? pack.name,
    documents: pack.documents.map((each) => withIds(pack.type, each)),
  }));
  world.users = USERS.map((user) => {
    const owned = listAt(world, "actors").find(
      ({ ownership }) => asData(ownership)[user._id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    );
    return { ...user, character: user.role === PLAYER ? (owned?._id ?? null) : null };
  });
  return duplicate(world);
}
