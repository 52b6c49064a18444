import { expect, it } from "vitest";
import { compile, PROJECTS } from "./support/programs.ts";

it.each(PROJECTS)("%s compiles with no error", (project) => {
  expect(compile(project).errors).toBe("");
});
