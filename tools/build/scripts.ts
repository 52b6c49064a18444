import type { Plugin } from "vite";
import { bundle } from "./bundle.ts";

const ENTRY = "system.mjs";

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
          // Foundry uses class names as ids.
          keepNames: true,
          minify: true,
          comments: false,
          chunkFileNames: "chunks/[name]-[hash].mjs",
          codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] },
        },
      },
    },
    [entryIsNeverImported],
  );
}
