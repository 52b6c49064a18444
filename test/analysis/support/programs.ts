// Checking the source's types is slow, so the compiler, ESLint and the sandbox's honesty test share these programs.
import path from "node:path";
import ts from "typescript";
import { inRepo } from "../../../tools/paths.ts";

/** A file that several projects hold is linted as part of the first. */
export const PROJECTS = ["tsconfig.rules.json", "tsconfig.json", "sandbox/tsconfig.json", "tsconfig.tools.json"];

const compiled = new Map<string, { program: ts.Program; errors: string }>();

/** A project's program, and what `tsc -p` would print for it. */
export function compile(project: string) {
  if (!compiled.has(project)) {
    const file = inRepo(project);
    const source = ts.readJsonConfigFile(file, ts.sys.readFile);
    const config = ts.parseJsonSourceFileConfigFileContent(source, ts.sys, path.dirname(file), undefined, file);
    const program = ts.createProgram({
      rootNames: config.fileNames,
      options: config.options,
      configFileParsingDiagnostics: ts.getConfigFileParsingDiagnostics(config),
    });
    const host = { getCanonicalFileName: (name) => name, getCurrentDirectory: inRepo, getNewLine: () => "\n" };
    compiled.set(project, { program, errors: ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host) });
  }
  return compiled.get(project);
}
