import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import npmPackage from "../../package.json" with { type: "json" };
import manifest from "../../system.json" with { type: "json" };
import { writeRelease } from "../../tools/build/release.ts";
import { listFiles } from "../../tools/files.ts";
import { SYSTEM_DIR } from "../../tools/paths.ts";
import { folderWith } from "./support/folders.ts";

const MANIFEST_ONLY = folderWith({ "system.json": JSON.stringify(manifest) });

async function release(systemDir: string, repository?: string) {
  const [zip, published] = await writeRelease(systemDir, folderWith(), repository);
  return { files: unzipSync(readFileSync(zip)), published: JSON.parse(readFileSync(published, "utf8")) };
}

describe("the release", () => {
  it("has one version, in the manifest and the npm package", () => {
    expect(manifest.version).toBe(npmPackage.version);
  });

  it("holds every file that the manifest names, and neither the sandbox nor template.json", async () => {
    const names = Object.keys((await release(SYSTEM_DIR)).files);
    const named = [
      manifest.license,
      ...manifest.esmodules,
      ...manifest.styles.map((style) => style.src),
      ...manifest.languages.map((language) => language.path),
      ...manifest.packs.map((pack) => `${pack.path}/CURRENT`),
    ];
    expect(names).toEqual(expect.arrayContaining(named));
    expect(names.filter((name) => /sandbox|template\.json|LOCK$/.test(name))).toEqual([]);
  });

  it("points Foundry at the newest manifest and at this version's zip", async () => {
    const { files, published } = await release(MANIFEST_ONLY, "https://example.org/owner/name.git");
    expect(published).toMatchObject({
      manifest: "https://example.org/owner/name/releases/latest/download/system.json",
      download: `https://example.org/owner/name/releases/download/v${manifest.version}/temples-and-runes.zip`,
    });
    expect(JSON.parse(strFromU8(files["system.json"]))).toEqual(published);
  });

  it("invents no address when it is given none", async () => {
    expect((await release(MANIFEST_ONLY)).published).toEqual(manifest);
  });

  it("refuses what is not a repository's address, and writes nothing", async () => {
    const out = folderWith();
    await expect(writeRelease(SYSTEM_DIR, out, "owner/name")).rejects.toThrow(/"owner\/name" is not a repository/);
    expect(await listFiles(out)).toEqual([]);
  });
});
