import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

const HOW_TO_NAME_IT = `Give the folder that Foundry's configuration shows as "User Data Path".`;

function usualFolders({ platform, home, env }: Machine): string[] {
  if (env.FOUNDRY_VTT_DATA_PATH) return [env.FOUNDRY_VTT_DATA_PATH];
  if (platform === "win32") return [path.join(env.LOCALAPPDATA ?? path.join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [path.join(home, "Library/Application Support/FoundryVTT")];
  return [
    path.join(env.XDG_DATA_HOME ?? path.join(home, ".local/share"), "FoundryVTT"),
    path.join(home, "FoundryVTT"),
    path.join(home, "foundrydata"),
  ];
}

/** When its data is moved, Foundry leaves the new place in the old folder's options. */
function followMove(folder: string): string {
  const options = path.join(folder, "Config", "options.json");
  if (!existsSync(options)) return folder;
  try {
    const { dataPath } = JSON.parse(readFileSync(options, "utf8")) as { dataPath?: string | null };
    return dataPath ? path.resolve(folder, dataPath) : folder;
  } catch (cause) {
    throw new Error(`${options} could not be read. ${HOW_TO_NAME_IT}`, { cause });
  }
}

/** Where Foundry keeps its user data on this machine. */
export function findDataFolder(machine: Machine): string {
  const usual = usualFolders(machine);
  const found = usual.find((folder) => existsSync(folder));
  if (!found) throw new Error(`Foundry's data folder is not at ${usual.join(" or ")}. ${HOW_TO_NAME_IT}`);
  return followMove(found);
}

/** The systems folder, from Foundry's user data folder or from the Data folder inside it. */
export function systemsFolder(folder: string): string {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`There is no folder ${folder}. ${HOW_TO_NAME_IT}`);
  }
  const names = readdirSync(folder);
  if (names.includes("Data") || names.includes("Config")) return path.join(folder, "Data", "systems");
  if (names.includes("systems") || path.basename(folder) === "Data") return path.join(folder, "systems");
  if (names.length === 0) return path.join(folder, "Data", "systems");
  throw new Error(`${folder} holds other files and no Data folder, so it is not Foundry's. ${HOW_TO_NAME_IT}`);
}
