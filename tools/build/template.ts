import { installGlobals } from "../../sandbox/client/globals.ts";
import { inRepo } from "../paths.ts";
import { pathToFileURL } from "node:url";

type Models = Record<string, { cleanData(source: object): object }>;

function section(models: Models): object {
  const defaults = Object.entries(models).map(([type, model]) => [type, model.cleanData({})] as const);
  return { types: Object.keys(models), ...Object.fromEntries(defaults) };
}

/** Every Actor and Item type with its defaults, read from the data models through the sandbox's data layer. */
export async function generateTemplate(): Promise<object> {
  installGlobals();
  // The models extend Foundry's classes as they load, so they are imported only now.
  const data = (await import(pathToFileURL(inRepo("src/data/index.ts")).href)) as Record<
    "ACTOR_MODELS" | "ITEM_MODELS",
    Models
  >;
  return { Actor: section(data.ACTOR_MODELS), Item: section(data.ITEM_MODELS) };
}
