import { inRepo, RULES_DIR } from "../paths.ts";
import { runBin } from "../run.ts";
import { bundle } from "./bundle.ts";

/** Writes the package's `rules` export and its declarations. */
export async function buildRules(): Promise<void> {
  await bundle({ outDir: RULES_DIR, lib: { entry: inRepo("src/rules/index.ts"), formats: ["es"], fileName: "index" } });
  const emit = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly", "--outDir", RULES_DIR];
  await runBin("typescript/bin/tsc", ["-p", "tsconfig.rules.json", ...emit]);
}
