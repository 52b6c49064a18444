import { existsSync } from "node:fs";
import path from "node:path";
import openInBrowser from "open";
import seed from "../../sandbox/practice-world/index.ts";
import { startTable } from "../../sandbox/server/index.ts";

interface ServeOptions {
  systemDir: string;
  clientDir: string;
  dataDir: string;
  port: string;
  open: boolean;
}

/** Serves the practice table until the process is told to stop. */
export async function serve({ port, open, ...folders }: ServeOptions): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port takes 0 to 65535, not "${port}".`);
  if (!existsSync(path.join(folders.systemDir, "system.json"))) {
    throw new Error(`${folders.systemDir} holds no system.json.`);
  }
  const table = await startTable({ ...folders, port: Number(port), seed }).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === "EADDRINUSE" ? new Error(`Port ${port} is in use. Choose another with --port.`) : cause;
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void table.close());
  console.log(`The practice table is at ${table.url}\nIts world is kept in ${folders.dataDir}\nCtrl+C stops it.`);
  if (open) await openInBrowser(table.url).catch(() => console.log("No browser opened. Visit the address above."));
}
