import { cpus } from "node:os";
import type { Reporter, TestCase } from "@playwright/test/reporter";
import type { Figure } from "./figures.ts";

const shown = (value: number | undefined, unit: string) =>
  value === undefined ? "" : `${Number(value.toPrecision(3)).toLocaleString("en")} ${unit}`;

/** Prints the figures as a Markdown table. */
export default class FigureTable implements Reporter {
  readonly #rows = new Map<string, Figure & { usual?: number; tenfold?: number }>();

  onTestEnd({ annotations }: TestCase): void {
    for (const { description } of annotations.filter(({ type }) => type === "figure")) {
      const figure: Figure & { value: number; scale: number } = JSON.parse(description);
      const column = figure.scale === 1 ? "usual" : "tenfold";
      this.#rows.set(figure.what, { ...this.#rows.get(figure.what), ...figure, [column]: figure.value });
    }
  }

  onEnd(): void {
    console.log(`\n${cpus().length} × ${cpus()[0].model}\n\n| What | Goal | Usual | Tenfold |\n|---|--:|--:|--:|`);
    for (const { what, unit, goal, usual, tenfold } of this.#rows.values()) {
      const mark = (missed: boolean) => (missed ? " **missed**" : "");
      const cells = [
        what,
        goal === undefined ? "" : shown(goal, unit),
        shown(usual, unit) + mark(usual > goal),
        shown(tenfold, unit) + mark(unit === "ms" && tenfold > 10 * usual),
      ];
      console.log(`| ${cells.join(" | ")} |`);
    }
  }
}
