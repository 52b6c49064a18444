import { ESLint } from "eslint";
import { expect, it } from "vitest";
import { inRepo } from "../../tools/paths.ts";
import { compile, PROJECTS } from "./support/programs.ts";

it("ESLint finds no error and gives no warning", async () => {
  const parserOptions = { project: null, programs: PROJECTS.map((project) => compile(project).program) };
  const overrideConfig = { files: ["{src,sandbox,tools}/**/*.ts"], languageOptions: { parserOptions } };
  const eslint = new ESLint({ cwd: inRepo(), overrideConfig });
  const results = await eslint.lintFiles(["."]);
  expect(await (await eslint.loadFormatter()).format(results)).toBe("");
});
