import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import which from "which";
import { run, runBin } from "./run.ts";

// The headless shell is the same engine without the rest of the browser, and runs the tests a good tenth faster.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
  "brave",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge", "Brave Browser"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/** The Chromium-family browser on this machine, if there is one. CHROME_PATH names a particular one. */
export function findBrowser(): string | undefined {
  const { CHROME_PATH, PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programFiles32 } = process.env;
  if (CHROME_PATH) return CHROME_PATH;
  const windowsRoots = [PROGRAMFILES, programFiles32, LOCALAPPDATA].filter((root) => root !== undefined);
  return [
    ...COMMANDS.flatMap((command) => which.sync(command, { nothrow: true }) ?? []),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...windowsRoots.flatMap((root) => WINDOWS_APPS.map((app) => path.join(root, app))),
    chromium.executablePath(),
  ].find((file) => existsSync(file));
}

/** Gets a browser if the machine has none: Debian's as root, otherwise Playwright's download. */
export async function ensureBrowser(): Promise<void> {
  if (findBrowser()) return;
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    await run("apt-get", ["update"]);
    await run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium", "chromium-headless-shell"]);
  } else {
    await runBin("@playwright/test/cli.js", ["install", "--no-shell", "chromium"]);
  }
}
