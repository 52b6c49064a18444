// npm test -- [check...]. With no name, runs every check, and goes on past a failure so that one run shows them all.
import { ensureBrowser } from "./browser.ts";
import { runBin } from "./run.ts";

const PROJECTS = ["tsconfig.rules.json", "tsconfig.json", "sandbox/tsconfig.json", "tsconfig.tools.json"];

const CHECKS: Record<string, () => Promise<void>> = {
  format: () => runBin("prettier/bin/prettier.cjs", ["--check", "."]),
  lint: () => runBin("eslint/bin/eslint.js", ["--max-warnings=0", "."]),
  types: async () => {
    for (const project of PROJECTS) await runBin("typescript/bin/tsc", ["-p", project]);
  },
  build: () => runBin("tsx/dist/cli.mjs", ["tools/build.ts"]),
  unit: () => runBin("vitest/vitest.mjs", ["run"]),
  installs: () => runBin("vitest/vitest.mjs", ["run", "--mode=installs"]),
  browser: async () => {
    await ensureBrowser();
    await runBin("@playwright/test/cli.js", ["test"]);
  },
};

const asked = process.argv.slice(2);
const results: string[] = [];
for (const name of asked.length > 0 ? asked : Object.keys(CHECKS)) {
  console.log(`\n=== ${name}`);
  const started = performance.now();
  try {
    const check = CHECKS[name];
    if (!check) throw new Error(`The checks are ${Object.keys(CHECKS).join(", ")}.`);
    await check();
    results.push(`passed  ${name} (${Math.round((performance.now() - started) / 1000)} s)`);
  } catch (error) {
    console.error((error as Error).message);
    results.push(`FAILED  ${name}`);
    process.exitCode = 1;
  }
}
console.log(`\n${results.join("\n")}`);
