// npm run build -- [system] [sandbox] [rules]. With no target, builds all three.
import { buildRules } from "./build/rules.ts";
import { buildSandbox } from "./build/sandbox.ts";
import { buildSystem } from "./build/system.ts";

const TARGETS = new Map([
  ["system", buildSystem],
  ["sandbox", buildSandbox],
  ["rules", buildRules],
]);

async function buildTarget(name: string): Promise<void> {
  try {
    const build = TARGETS.get(name);
    if (!build) throw new Error(`The targets are ${[...TARGETS.keys()].join(", ")}.`);
    await build();
  } catch (error) {
    console.error(`Could not build ${name}.`, error);
    process.exitCode = 1;
  }
}

const asked = process.argv.slice(2);
await Promise.all((asked.length > 0 ? asked : [...TARGETS.keys()]).map(buildTarget));
