/** Starting a client, in Foundry's order. None of this needs a page. */
import { listAt } from "../shared/changes.ts";
import { type DocumentName, KINDS, WORLD_DOCUMENTS } from "../shared/document-kinds.ts";
import { indexEntry } from "../shared/pack-index.ts";
import type { Welcome } from "../shared/protocol.ts";
import { type Data, mergeObject } from "../shared/utils.ts";
import { variants } from "../shared/variants.ts";
import { worldPacks } from "../shared/world.ts";
import { CompendiumCollection } from "./collections/compendium.ts";
import { CombatEncounters, Scenes, Users } from "./collections/special-collections.ts";
import { WorldCollection } from "./collections/world-collection.ts";
import { CONFIG } from "./config.ts";
import { StringField } from "./data/fields.ts";
import { type Address, connection } from "./database/connection.ts";
import { receiveWrite } from "./database/responses.ts";
import { GameTime } from "./game-time.ts";
import { game } from "./game.ts";
import { installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import coreWords from "./lang.json";
import { ClientSettings, type ClientStorage } from "./settings.ts";
import { checkSubtypes } from "./subtypes.ts";

const NAMES = Object.keys(KINDS) as DocumentName[];
const SPECIAL: Partial<Record<DocumentName, new (name: DocumentName) => WorldCollection>> = {
  Combat: CombatEncounters,
  Scene: Scenes,
  User: Users,
};

function presence(userId: string, active: boolean): void {
  const user = game.users.get(userId, { strict: true });
  if (user.active === active) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

function activity(userId: string, data: Data): void {
  Hooks.callAll("sandbox.userActivity", game.users.get(userId), data);
}

/** Everything that exists before the system's code is loaded. */
export async function connect(address: Address, storage: ClientStorage): Promise<Welcome> {
  installGlobals();
  const welcome = await connection.open(address, { written: receiveWrite, presence, activity });
  const { manifest, userId, world } = welcome;
  Object.assign(variants, welcome.variants);
  const types = NAMES.map(
    (name) => [name, [...(KINDS[name].coreTypes ?? []), ...Object.keys(manifest.documentTypes?.[name] ?? {})]] as const,
  );
  Object.assign(game, {
    system: manifest,
    userId,
    _stored: world,
    documentTypes: Object.fromEntries(types),
    settings: new ClientSettings(storage),
  });
  game.settings.register("core", "gridDiagonals", {
    scope: "world",
    type: Number,
    default: manifest.grid?.diagonals ?? 0,
  });
  game.settings.register("core", "compendiumConfiguration", { scope: "world", type: Object, default: {} });
  game.settings.register("core", "time", { scope: "world", type: Number, default: 0 });
  game.settings.register("core", "messageMode", {
    type: new StringField({ required: true, initial: "public", choices: () => CONFIG.ChatMessage.modes }),
  });
  return welcome;
}

function translate(translations: object[]): void {
  for (const words of [coreWords, ...translations]) mergeObject(game.i18n.translations, words);
  for (const name of NAMES) {
    for (const type of game.documentTypes[name]) CONFIG[name].typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const Model of Object.values(CONFIG[name].dataModels)) game.i18n._labelFields(Model);
  }
}

function loadDocuments({ manifest, activeUsers, indexes }: Welcome): void {
  for (const metadata of manifest.packs ?? []) {
    const pack = new CompendiumCollection(metadata, indexes[metadata.name] ?? { entries: [] }, "system");
    game.packs.set(pack.collection, pack);
  }
  for (const { name, label, type, documents } of worldPacks(game._stored)) {
    const pack = new CompendiumCollection({ name, label, type }, { entries: documents.map(indexEntry) }, "world");
    game.packs.set(pack.collection, pack);
  }
  for (const name of WORLD_DOCUMENTS) {
    const collection = new (SPECIAL[name] ?? WorldCollection)(name);
    game.collections.set(name, collection);
    if (name !== "Setting") Object.assign(game, { [KINDS[name].collection]: collection });
    for (const source of listAt(game._stored, KINDS[name].collection)) collection._receive(source._id, source);
  }
  game.user = game.users.get(game.userId, { strict: true });
  for (const user of game.users) user.active = activeUsers.includes(user.id);
  game._documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

/** Once the system's code is loaded. As in Foundry, there are no translations yet during `init`. */
export async function initialize(
  welcome: Welcome,
  translations: object[],
  renderInterface: () => Promise<unknown>,
): Promise<void> {
  Hooks.callAll("init");
  checkSubtypes(welcome.manifest);
  translate(translations);
  Hooks.callAll("i18nInit");
  game.time = new GameTime();
  loadDocuments(welcome);
  Hooks.callAll("setup");
  game.scenes._viewedId = game.scenes.active?.id;
  await renderInterface();
  game.ready = true;
  Hooks.callAll("ready");
  connection.release();
}
