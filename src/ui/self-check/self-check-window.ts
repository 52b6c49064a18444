import { t } from "../../foundry/words.ts";
import type { Panel } from "../kit/panel.ts";
import { PanelWindow } from "../kit/panel-window.ts";
import { runSelfCheck, type Result } from "./run-self-check.ts";

interface Progress {
  running: boolean;
  results: Result[];
}

/** Shared by every window, so that closing one and opening another can't start a second run. */
const progress: Progress = { running: false, results: [] };
let current: PanelWindow<Progress> | undefined;

function verdict(results: readonly Result[]): string {
  const failed = results.filter(({ problem }) => problem).length;
  return t(failed > 0 ? "SelfCheck.someFailed" : "SelfCheck.allPassed", { failed, count: results.length });
}

function report(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `${game.system.title} ${game.system.version}, Foundry ${game.version}`,
    navigator.userAgent,
    t("SelfCheck.modules", { modules: modules.join(", ") || t("Field.none") }),
    verdict(results),
    ...results.map(({ id, problem }) =>
      t(problem ? "SelfCheck.failedLine" : "SelfCheck.passedLine", { step: t(`SelfCheck.step.${id}`), problem }),
    ),
  ].join("\n");
}

const panel: Panel<Progress> = {
  template: "self-check/window",
  view({ running, results }) {
    const finished = !running && results.length > 0;
    return {
      running,
      status: running ? t("SelfCheck.running") : finished && verdict(results),
      steps: results.map(({ id, problem }) => ({ label: t(`SelfCheck.step.${id}`), problem })),
      report: finished && report(results),
    };
  },
  actions: {
    async run() {
      if (progress.running) return;
      Object.assign(progress, { running: true, results: [] });
      try {
        await current?.redraw();
        for await (const result of runSelfCheck()) {
          progress.results.push(result);
          await current?.redraw();
        }
      } finally {
        progress.running = false;
        await current?.redraw();
      }
    },
  },
};

export async function openSelfCheck(): Promise<void> {
  current = new PanelWindow({
    id: "self-check",
    title: t("SelfCheck.title"),
    width: 480,
    height: 640,
    subject: progress,
    panels: [panel],
  });
  await current.open();
}
