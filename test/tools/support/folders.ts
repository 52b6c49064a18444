import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll } from "vitest";

const root = realpathSync(mkdtempSync(path.join(tmpdir(), "tools-")));
afterAll(() => rmSync(root, { recursive: true }));

/** A new folder with these files in it, removed after the test file has run. */
export function folderWith(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(path.join(root, "with space-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}
