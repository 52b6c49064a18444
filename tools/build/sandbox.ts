import { BIN_DIR, CLIENT_DIR, inRepo } from "../paths.ts";
import { bundle } from "./bundle.ts";

function buildClient(): Promise<void> {
  return bundle({
    outDir: CLIENT_DIR,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
    sourcemap: true,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      input: inRepo("sandbox/client/main.ts"),
      output: {
        keepNames: true,
        minify: true,
        entryFileNames: "main.js",
        assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "main.css" : "assets/[name][extname]"),
      },
    },
  });
}

function buildCommand(): Promise<void> {
  return bundle({
    outDir: BIN_DIR,
    ssr: inRepo("tools/cli/main.ts"),
    rolldownOptions: { output: { entryFileNames: "temples-and-runes.js" } },
  });
}

/** Writes the practice table's page, and the command that serves it. */
export async function buildSandbox(): Promise<void> {
  await Promise.all([buildClient(), buildCommand()]);
}
