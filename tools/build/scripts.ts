import type { Plugin } from "vite";
import { bundle } from "./bundle.ts";

const ENTRY = "system.mjs";

/** Foundry uses class names as ids. The source maps have the names of functions. */
const keepNames = { class: true, function: false };

/** A host may add a query to the entry's address, and a chunk that imported it would then start the system twice. */
const entryIsNeverImported: Plugin = {
  name: "entry-is-never-imported",
  generateBundle(_options, files) {
    for (const file of Object.values(files)) {
      if (file.type === "chunk" && file.imports.includes(ENTRY)) this.error(`${file.fileName} imports ${ENTRY}.`);
    }
  },
};

/** Bundles the system: a tiny entry, one chunk with all that starts at once, and a chunk for each `import()`. */
export async function buildScripts(entry: string, outDir: string): Promise<void> {
  await bundle(
    {
      outDir,
      emptyOutDir: false,
      sourcemap: true,
      lib: { entry, formats: ["es"], fileName: () => ENTRY },
      rolldownOptions: {
        preserveEntrySignatures: "strict",
        // The rules are pure, so one that is only re-exported need not be loaded.
        treeshake: { moduleSideEffects: (id) => !/[\\/]src[\\/]rules[\\/]/.test(id) },
        output: {
          minify: { compress: { keepNames }, mangle: { toplevel: true, keepNames }, codegen: true },
          comments: false,
          chunkFileNames: ({ name }) => (name === "core" ? "chunks/core-[hash].mjs" : "chunks/[hash].mjs"),
          codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] },
        },
      },
    },
    [entryIsNeverImported],
  );
}

/** Bundles the parsers as the plain script that src/ui/library/parsers.ts fetches for macros. */
export async function buildParsers(entry: string, outDir: string): Promise<void> {
  await bundle({
    outDir,
    emptyOutDir: false,
    lib: { entry, formats: ["iife"], name: "parsers", fileName: () => "parsers.js" },
    rolldownOptions: { output: { minify: true, comments: false } },
  });
}
