import { spawn } from "node:child_process";
import { once } from "node:events";
import { inRepo } from "./paths.ts";

/** Runs a program in the checkout, showing its output, and rejects if it fails. */
export async function run(program: string, args: string[]): Promise<void> {
  const [code] = (await once(spawn(program, args, { cwd: inRepo(), stdio: "inherit" }), "exit")) as [number | null];
  if (code !== 0) throw new Error(`${[program, ...args].join(" ")} ended with code ${code}.`);
}

/** Runs a script of an installed package, with no shell, so that it works alike on every platform. */
export function runBin(script: string, args: string[]): Promise<void> {
  return run(process.execPath, [inRepo("node_modules", script), ...args]);
}
