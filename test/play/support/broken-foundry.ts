/* For each probe of the self-check that needs no screen, a way to make the sandbox do otherwise. */

function hook(gm, name, listener) {
  const id = gm.Hooks.on(name, listener);
  return () => gm.Hooks.off(name, id);
}

/** Wraps a method. The wrapper is given the usual one, then the arguments. */
function wrap(object, name, wrapper) {
  const usual = object[name];
  object[name] = function (...args) {
    return wrapper.call(this, usual.bind(this), ...args);
  };
  return () => void (object[name] = usual);
}

/** Takes out of each update the values that pass a test, at any depth. */
function ignore(gm, documentName, concerns, test) {
  const strip = (changes) => {
    for (const [key, value] of Object.entries(changes)) {
      if (test(value)) delete changes[key];
      else if (value && typeof value === "object") strip(value);
    }
  };
  return hook(gm, `preUpdate${documentName}`, (document, changes) => void (concerns(document) && strip(changes)));
}

const isDeletion = (gm) => (value) => value instanceof gm.foundry.data.operators.ForcedDeletion;
const inToken = ({ isToken }) => isToken;
const classOf = (gm, name) => gm.CONFIG[name].documentClass;
const spells = (gm) => gm.game.packs.get("temples-and-runes.temple-spells");
const noWounds = (gm) => hook(gm, "preUpdateActor", (actor) => !actor.isToken);

function alterHooks(gm, alter) {
  return wrap(gm.Hooks, "callAll", (usual, name, ...args) =>
    name === "updateItem" ? alter(args, () => usual(name, ...args)) : usual(name, ...args),
  );
}

/** `stage` returns a way to mend it. `says` is what the report must then give, and `after` is a probe that it needs. */
export const BREAKS = {
  create: { says: /made no Scene/, stage: (gm) => hook(gm, "preCreateScene", () => false) },
  packs: { says: /temple-spells should be/, stage: (gm) => wrap(spells(gm), "getDocuments", async () => []) },
  cast: { says: /hitPoints should be \[9,9,11\], but is \[11,11,11\]/, stage: noWounds },
  undo: {
    after: "cast",
    says: /hitPoints should be \[11,11,11\], but is \[9,9,11\]/,
    stage: (gm) => hook(gm, "preUpdateActor", (actor) => !actor.isToken || actor.system.hitPoints.value === 11),
  },
  typedWound: { says: /hitPoints should be 8, but is 11/, stage: noWounds },
  lastingSpell: { says: /but is \[1,1,0\]/, stage: (gm) => hook(gm, "preCreateActiveEffect", () => false) },
  attack: { says: /hitPoints should be \[8,11,11\]/, stage: noWounds },
  wall: {
    says: /wall cards should be 1, but is 0/,
    stage: (gm) => wrap(classOf(gm, "RegionBehavior").prototype, "_handleRegionEvent", async () => {}),
  },
  hooksFirst: { says: /should be 1, but is 0/, stage: (gm) => alterHooks(gm, (_args, call) => setTimeout(call)) },
  hookOptions: {
    says: /options.selfCheck should be true/,
    stage: (gm) => alterHooks(gm, (args, call) => delete args[2].selfCheck && call()),
  },
  batch: { says: /but is \["batch","batch",null\]/, stage: (_gm, table) => table.fail("stopBatch") },
  refusedBatch: {
    says: /without dryRun should be false/,
    stage: (gm) => alterHooks(gm, (args, call) => delete args[2].dryRun && call()),
  },
  dryUpdate: {
    says: /quantity should be 2, but is 3/,
    stage: (gm) => wrap(classOf(gm, "Item").prototype, "updateSource", (usual, changes) => usual(changes)),
  },
  mergeOrReplace: { says: /replaced should be/, stage: (gm) => wrap(gm, "_replace", (_usual, value) => value) },
  deleteInActor: {
    says: /system.play.ticks should be/,
    stage: (gm) => ignore(gm, "Actor", (actor) => !actor.isToken, isDeletion(gm)),
  },
  deleteInToken: { says: /tokenPlay.ticks should be/, stage: (gm) => ignore(gm, "Actor", inToken, isDeletion(gm)) },
  deleteInMessage: { says: /ledger should be/, stage: (gm) => ignore(gm, "ChatMessage", () => true, isDeletion(gm)) },
  nullEntry: { says: /but is \[7,7\]/, stage: (gm) => ignore(gm, "Actor", inToken, (value) => value === null) },
  answer: {
    says: /answers taken should be/,
    stage: (gm) => wrap(gm.Hooks, "callAll", (usual, name, ...args) => name === "updateUser" || usual(name, ...args)),
  },
  repost: {
    says: /id, author should be/,
    stage: (gm) => hook(gm, "preCreateChatMessage", (message) => void message.updateSource({ author: gm.game.userId })),
  },
  oldCard: {
    says: /system.format1 should be/,
    stage: (gm) =>
      wrap(
        gm.CONFIG.ChatMessage.dataModels.record,
        "migrateData",
        (usual, { facts: { retired: _, ...facts } = {}, ...rest }) => usual({ ...rest, facts }),
      ),
  },
  packIndex: {
    says: /with the flag should be \d+, but is 0/,
    stage: (gm) =>
      wrap(spells(gm), "getIndex", async (usual) =>
        Object.assign(
          (await usual()).map(({ name }) => ({ name })),
          { size: 9 },
        ),
      ),
  },
  description: {
    says: /fingerprint should be/,
    stage: (gm) =>
      hook(gm, "preCreateItem", (item) => {
        item.updateSource({ "system.description": item.system.description.replaceAll("</p>", "</p>\n") });
      }),
  },
  pendingMove: {
    after: "wall",
    says: /ends of the move should be/,
    stage: (gm) =>
      wrap(classOf(gm, "RegionBehavior").prototype, "_handleRegionEvent", (usual, event) =>
        usual({ ...event, data: { ...event.data, movement: { ...event.data.movement, pending: { waypoints: [] } } } }),
      ),
  },
  firstLevel: {
    says: /initialLevel should be true/,
    stage: (gm) => wrap(classOf(gm, "Scene").prototype, "_preCreate", async () => {}),
  },
  tokenActor: { says: /but is \[false,false,false\]/, stage: noWounds },
  tokenHook: {
    says: /updateActor should be true/,
    stage: (gm) => wrap(gm.Hooks, "callAll", (usual, name, ...args) => args[0]?.isToken || usual(name, ...args)),
  },
  tokenEffect: {
    says: /once deleted should be/,
    stage: (gm) => hook(gm, "preDeleteActiveEffect", ({ parent }) => !parent.isToken),
  },
  tokenItems: {
    says: /delta.items should be/,
    stage: (gm) =>
      hook(
        gm,
        "preCreateToken",
        (token) => void token.updateSource({ "delta.items": token.baseActor.toObject().items }),
      ),
  },
  tokenOverride: {
    says: /name, items should be/,
    stage: (gm) => hook(gm, "preCreateToken", (token) => void token.updateSource({ "delta.items": [] })),
  },
  unsavedToken: {
    says: /but is \[false,/,
    stage: (gm) => wrap(classOf(gm, "Actor").prototype, "getTokenDocument", (usual, data) => usual(data)),
  },
  tokenSenses: {
    says: /but is \[0,0,null\]/,
    stage: (gm) =>
      wrap(classOf(gm, "Token").prototype, "_withEffects", function (_usual, field) {
        return this._source[field];
      }),
  },
  tokenMove: { says: /x, y should be/, stage: (_gm, table) => table.fail("dropFromBatch") },
  tokenOwner: {
    says: /but is \[false,false,false\]/,
    stage: (gm) => hook(gm, "preCreateToken", (token) => void token.updateSource({ "delta.ownership": gm._del })),
  },
  tokenCombatant: { says: /combatant.token should be true/, stage: (_gm, table) => table.fail("refuseBatch") },
};
