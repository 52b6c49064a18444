import { defineConfig } from "@playwright/test";
import browserTests from "../../playwright.config.ts";

export default defineConfig({ testMatch: "*.shots.ts", outputDir: "../../test-results", use: browserTests.use });
