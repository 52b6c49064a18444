import { build, type BuildOptions, type Plugin } from "vite";
import { inRepo } from "../paths.ts";

/** One quiet Vite build, with what all of ours have in common. */
export async function bundle(options: BuildOptions, plugins: Plugin[] = []): Promise<void> {
  await build({
    configFile: false,
    root: inRepo(),
    base: "./",
    publicDir: false,
    logLevel: "warn",
    plugins,
    build: {
      target: "es2023",
      minify: false,
      reportCompressedSize: false,
      ...options,
      rolldownOptions: { checks: { bundlerTimings: false }, ...options.rolldownOptions },
    },
  });
}
