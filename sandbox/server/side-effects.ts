import { asData, listAt } from "../shared/changes.ts";
import { CONST } from "../shared/constants.ts";
import type { DocumentName } from "../shared/document-kinds.ts";
import type { Action, Operation, Source, World } from "../shared/protocol.ts";
import { getProperty, randomID } from "../shared/utils.ts";

/** Records who created a document and when, and makes them its owner. */
export function stamp(operation: Operation, userId: string): Operation {
  if (operation.action !== "create") return operation;
  const now = Date.now();
  const entries = operation.entries.map((entry) => {
    const stamped = { ...entry };
    if (entry._stats)
      stamped._stats = { ...asData(entry._stats), createdTime: now, modifiedTime: now, lastModifiedBy: userId };
    if (entry.ownership)
      stamped.ownership = { [userId]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER, ...asData(entry.ownership) };
    return stamped;
  });
  return { ...operation, entries };
}

function single(action: Action, documentName: DocumentName, entry: Source): Operation {
  return { action, documentName, parentUuid: null, entries: [entry], options: {} };
}

function advanceClock(world: World, seconds: number): Operation {
  const clock = listAt(world, "settings").find(({ key }) => key === "core.time");
  const value = String(Number(clock?.value ?? 0) + seconds);
  return single(clock ? "update" : "create", "Setting", { _id: clock?._id ?? randomID(), key: "core.time", value });
}

/** What follows from an operation, whoever asked for it: combat moves the clock, and only one scene is active. */
export function sideEffects(world: World, { documentName, entries, options }: Operation): Operation[] {
  const seconds = Number(getProperty(options, "worldTime.delta"));
  if (documentName === "Combat" && seconds) return [advanceClock(world, seconds)];
  const activated = documentName === "Scene" && entries.find(({ active }) => active);
  if (!activated) return [];
  return listAt(world, "scenes")
    .filter(({ _id, active }) => active && _id !== activated._id)
    .map(({ _id }) => single("update", "Scene", { _id, active: false }));
}
