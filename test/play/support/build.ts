// Vitest's global setup: builds, once for a run, what the tables and clients in Node load.
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { build } from "vite";
import { buildLanguages } from "../../../tools/build/languages.ts";
import { buildPacks } from "../../../tools/build/packs.ts";
import { inRepo } from "../../../tools/paths.ts";

export default async function setup(project) {
  const outDir = await mkdtemp(path.join(tmpdir(), "play-tests-"));
  const entry = inRepo("test", "play", "support", "bundle-entry.ts");
  const lib = { entry, formats: ["iife"], name: "client", fileName: () => "client.js" };
  // A stored roll names its class.
  const rollupOptions = { output: { keepNames: true } };
  await Promise.all([
    build({
      configFile: false,
      logLevel: "error",
      build: { outDir, emptyOutDir: false, minify: false, target: "es2023", lib, rollupOptions },
    }),
    cp(inRepo("system.json"), path.join(outDir, "system.json")),
    cp(inRepo("templates"), path.join(outDir, "templates"), { recursive: true }),
    buildLanguages(inRepo("lang"), outDir),
    buildPacks(outDir),
  ]);
  project.provide("systemDir", outDir);
  return () => rm(outDir, { recursive: true });
}
