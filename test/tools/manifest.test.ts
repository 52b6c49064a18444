import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import { SYSTEM_DIR } from "../../tools/paths.ts";

const packsIn = (folders = []) => folders.flatMap((folder) => [...folder.packs, ...packsIn(folder.folders)]);

describe("the manifest", () => {
  it("puts each compendium in one folder", () => {
    expect(packsIn(manifest.packFolders).sort()).toEqual(manifest.packs.map(({ name }) => name).sort());
  });

  it("names only pictures that are built", () => {
    const { background, media, packs } = manifest;
    const pictures = [
      background,
      ...media.flatMap(({ url, thumbnail }) => [url, thumbnail]),
      ...packs.map(({ banner }) => banner),
    ];
    const built = (url) => existsSync(path.join(SYSTEM_DIR, url.replace(`systems/${manifest.id}/`, "")));
    expect(pictures.filter((url) => !built(url))).toEqual([]);
  });

  it("starts the system with under 149 kB of gzipped JavaScript", () => {
    const read = (file) => readFileSync(path.join(SYSTEM_DIR, file), "utf8");
    const entries = manifest.esmodules.map(read);
    const chunks = entries.flatMap((code) => code.match(/chunks\/[\w-]+\.mjs/g)).map(read);
    expect(chunks).toHaveLength(1);
    expect([...entries, ...chunks].reduce((sum, code) => sum + gzipSync(code).length, 0)).toBeLessThan(149_000);
  });

  it("claims no build of Foundry as verified", () => {
    expect(Object.keys(manifest.compatibility)).toEqual(["minimum"]);
  });
});
