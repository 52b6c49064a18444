// npm test -- [check...]. With no name, runs every check, and goes on past a failure so that one run shows them all.
import { ensureBrowser } from "./browser.ts";
import { runBin } from "./run.ts";

/** The checks make much short-lived garbage, and spend less time collecting it in a young heap larger than Node's own. */
process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ""}`;

const vitest = (...args: string[]): Promise<void> => runBin("vitest/vitest.mjs", ["run", ...args]);

const CHECKS = {
  format: () => runBin("prettier/bin/prettier.cjs", ["--check", "."]),
  lint: () => vitest("--mode=analysis", "lint.test"),
  types: () => vitest("--mode=analysis", "types.test"),
  analysis: () => vitest("--mode=analysis"),
  build: () => runBin("tsx/dist/cli.mjs", ["tools/build.ts"]),
  unit: () => vitest(),
  installs: async () => {
    await ensureBrowser();
    await vitest("--mode=installs");
  },
  browser: async () => {
    await ensureBrowser();
    await runBin("@playwright/test/cli.js", ["test"]);
  },
} satisfies Record<string, () => Promise<void>>;

type Check = keyof typeof CHECKS;

/** These are parts of `analysis`, and run apart only when they are named. */
const PARTS: Check[] = ["lint", "types"];

/** The stages run in order. The lanes of a stage run side by side, each with its checks in order. */
const STAGES: Check[][][] = [
  [
    [...PARTS, "analysis"],
    ["installs", "format"],
    ["build", "unit"],
  ],
  [["browser"]],
];

const asked = process.argv.slice(2);
const results: string[] = [];

async function runLane(lane: Check[]): Promise<void> {
  for (const name of lane.filter((name) => (asked.length === 0 ? !PARTS.includes(name) : asked.includes(name)))) {
    const started = performance.now();
    try {
      await CHECKS[name]();
      results.push(`passed  ${name} (${Math.round((performance.now() - started) / 1000)} s)`);
    } catch (error) {
      results.push(`FAILED  ${name}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
}

if (asked.every((name) => Object.hasOwn(CHECKS, name))) {
  for (const lanes of STAGES) await Promise.all(lanes.map(runLane));
  console.log(`\n${results.join("\n")}`);
} else {
  console.error(`The checks are ${Object.keys(CHECKS).join(", ")}.`);
  process.exitCode = 1;
}
