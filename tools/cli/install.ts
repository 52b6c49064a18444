import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import path from "node:path";
import manifest from "../../system.json" with { type: "json" };
import { systemsFolder } from "./data-folder.ts";

/**
 * Puts the system in a Foundry data folder and returns where it went. An earlier copy is replaced whole, and only once
 * the new one is complete.
 */
export async function installSystem(systemDir: string, dataFolder: string): Promise<string> {
  const systems = systemsFolder(dataFolder);
  const target = path.join(systems, manifest.id);
  if (existsSync(path.join(target, ".git"))) {
    throw new Error(`${target} is a git checkout, and installing would replace it. Move it elsewhere first.`);
  }
  await mkdir(systems, { recursive: true });
  const staging = await mkdtemp(path.join(systems, `.${manifest.id}-`));
  try {
    await cp(systemDir, path.join(staging, "new"), { recursive: true });
    if (existsSync(target)) await rename(target, path.join(staging, "old"));
    await rename(path.join(staging, "new"), target);
  } finally {
    await rm(staging, { recursive: true });
  }
  return target;
}
