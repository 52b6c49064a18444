import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/browser.ts";

const DISABLED_FEATURES = [
  // Chromium would load its address bar's pages for each user, at nearly a second of processor time.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI",
  // Only the last such switch counts, so those of Playwright's that matter here are repeated.
  "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay",
  "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
];

export default defineConfig<{ inMemory: boolean }, { reuseTabs: boolean }>({
  testDir: "test/browser",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: true,
  retries: 0,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  // The benchmarks take `use` from here, and measure cold tabs at a table that saves its world.
  projects: [{ use: { inMemory: true, reuseTabs: true } }],
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findBrowser(),
      args: ["--disable-gpu", `--disable-features=${DISABLED_FEATURES.join()}`],
    },
  },
});
