import { readFile } from "node:fs/promises";
import path from "node:path";
import { zipSync } from "fflate";
import { listFiles, outputFile } from "../files.ts";

interface Manifest {
  id: string;
  version: string;
}

/** LevelDB's lock and diary. It makes new ones when a pack is opened. */
const LEFT_OUT = /^packs\/.*\/(LOCK|LOG|LOG\.old)$/;

/** Where Foundry finds a GitHub repository's newest manifest, and this version's zip. */
function releaseAddresses({ id, version }: Manifest, repository: string): Record<string, string> {
  const url = repository.replace(/(\.git)?\/*$/, "");
  if (!/^https:\/\/[^\s/@]+\/[\w.-]+\/[\w.-]+$/.test(url)) {
    throw new Error(`"${repository}" is not a repository's address. Write it as https://github.com/OWNER/NAME.`);
  }
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/v${version}/${id}.zip`,
  };
}

/** Writes <id>.zip and system.json. Without a repository, the manifest has no addresses and serves a manual install. */
export async function writeRelease(systemDir: string, outDir: string, repository?: string): Promise<string[]> {
  const built = JSON.parse(await readFile(path.join(systemDir, "system.json"), "utf8")) as Manifest;
  const addresses = repository === undefined ? {} : releaseAddresses(built, repository);
  const manifest = Buffer.from(`${JSON.stringify({ ...built, ...addresses }, null, 2)}\n`);
  const files: Record<string, Uint8Array> = {};
  for (const file of await listFiles(systemDir)) {
    if (!LEFT_OUT.test(file)) files[file] = await readFile(path.join(systemDir, file));
  }
  const zipFile = path.join(outDir, `${built.id}.zip`);
  const manifestFile = path.join(outDir, "system.json");
  await outputFile(zipFile, zipSync({ ...files, "system.json": manifest }, { level: 9 }));
  await outputFile(manifestFile, manifest);
  return [zipFile, manifestFile];
}
