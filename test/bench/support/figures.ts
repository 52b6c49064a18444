import { writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { test } from "../../browser/support/table.ts";
import type { TestTable } from "../../browser/support/test-table.ts";

export interface Figure {
  what: string;
  unit: string;
  /** The most that the usual input should take. */
  goal?: number;
}

type Report = (what: string, value: number, goal?: number, unit?: string) => void;

/** Runs a benchmark at a fresh table for each scale: the usual input, and one ten times the size. */
export function bench(
  title: string,
  body: (run: { table: TestTable; scale: number; report: Report }) => Promise<void>,
  scales = [1, 10],
): void {
  for (const scale of scales) {
    test(`${title} ×${scale}`, async ({ table }, { annotations }) => {
      const report: Report = (what, value, goal, unit = "ms") =>
        void annotations.push({ type: "figure", description: JSON.stringify({ what, value, goal, unit, scale }) });
      await body({ table, scale, report });
    });
  }
}

export function median(samples: number[]): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)];
}

/** What a measurement may use inside the page. */
function installStopwatch(): void {
  globalThis.stopwatch = {
    /** Milliseconds from `start` until styles and layout are up to date. */
    since(start: number): number {
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },
    /** Times some work, on a page that has finished drawing what came before. */
    async time(work: () => unknown): Promise<number> {
      await this.idle();
      const start = performance.now();
      await work();
      return this.since(start);
    },
    /** Types into a window's field, and times its redraw. */
    type(selector: string, value: unknown): Promise<number> {
      return this.time(() => {
        const field = document.querySelector<HTMLInputElement>(selector);
        field.value = String(value);
        field.dispatchEvent(new Event("input", { bubbles: true }));
        return this.hook("renderApplicationV2");
      });
    },
    /** Clicks a control, and times until the hook that ends its work. */
    click(selector: string, hook = "renderApplicationV2"): Promise<number> {
      return this.time(() => {
        [...document.querySelectorAll<HTMLElement>(selector)].at(-1).click();
        return this.hook(hook);
      });
    },
    idle: () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 10))),
    hook: (name: string) => new Promise((resolve) => Hooks.once(name, resolve)),
  };
}

/**
 * Calls a function in the page several times, with the run's number, and gives the median of what it returns.
 * With PROFILE=1 it also leaves a CPU profile in test-results/.
 */
export async function sample<Input>(
  page: Page,
  runs: number,
  measure: (input: Input & { run: number }) => Promise<number>,
  input?: Input,
): Promise<number> {
  await page.evaluate(installStopwatch);
  const profiler = process.env.PROFILE ? await page.context().newCDPSession(page) : null;
  await profiler?.send("Profiler.enable");
  await profiler?.send("Profiler.start");
  const samples = [];
  for (let run = 0; run < runs; run++) samples.push(await page.evaluate(measure, { ...input, run }));
  if (profiler) {
    const { profile } = await profiler.send("Profiler.stop");
    await writeFile(test.info().outputPath(`${test.info().annotations.length}.cpuprofile`), JSON.stringify(profile));
  }
  return median(samples);
}
