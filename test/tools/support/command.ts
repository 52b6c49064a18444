import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";

/** Starts a command that serves the table, and waits for its address. `stop` presses Ctrl+C and waits for the end. */
export async function serving(program: string, args: string[], cwd: string) {
  const env = { ...process.env, INIT_CWD: cwd };
  const child = spawn(program, [...args, "--port", "0", "--no-open"], { cwd, env, detached: true });
  const closed = once(child, "close");
  const stop = async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGINT");
    return (await closed)[0];
  };
  onTestFinished(stop);
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on("data", (text) => (output += text));
    child.stdout.on("data", (text) => {
      const address = /(http:\S+?)\/?\n/.exec((output += text));
      if (address) resolve(address[1]);
    });
    closed.then(() => reject(new Error(output)), reject);
  });
  return { url, stop, get: (file: string) => fetch(`${url}/${file}`) };
}
