import { defineConfig, type TestUserConfig } from "vitest/config";

const shared = {
  setupFiles: ["test/support/property-seed.ts"],
  testTimeout: 60_000,
  hookTimeout: 300_000,
  // A busy machine can miss the usual second.
  expect: { poll: { timeout: 20_000 } },
};

/** These set no globals, so their files share a process, with the code that it has loaded and warmed. */
const SELF_CONTAINED = "test/{play,rules}/**/*.test.ts";

/** These read the source with the TypeScript compiler, and share its programs. */
const ANALYSIS = ["test/analysis/*.test.ts", "test/sandbox/honesty.test.ts"];

/** The slow tests, which `vitest --mode=NAME` runs in place of the others. */
const MODES: Record<string, TestUserConfig> = {
  analysis: { include: ANALYSIS, isolate: false, maxWorkers: 1, testTimeout: 600_000, hookTimeout: 600_000 },
  installs: { ...shared, include: ["test/**/*.install.ts"] },
};

export default defineConfig(({ mode }) => ({
  test: MODES[mode] ?? {
    maxWorkers: 2,
    projects: [
      {
        mode,
        test: {
          ...shared,
          name: "game",
          include: [SELF_CONTAINED],
          isolate: false,
          globalSetup: ["test/play/support/build.ts"],
        },
      },
      {
        mode,
        test: { ...shared, name: "host", include: ["test/**/*.test.ts"], exclude: [SELF_CONTAINED, ...ANALYSIS] },
      },
    ],
  },
}));
