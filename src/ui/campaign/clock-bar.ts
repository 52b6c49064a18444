import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/words.ts";
import { isPaidAhead } from "../../play/campaign/paid-ahead.ts";
import { onAction } from "../kit/actions.ts";
import { morph } from "../kit/morph.ts";
import { renderView } from "../kit/templates.ts";
import { dateText, timeText } from "./calendar.ts";

/** The date and time above the map, with the GM's controls. */
export class ClockBar {
  readonly #element = Object.assign(document.createElement("section"), {
    className: "tr tr-clock",
    ariaLabel: t("Clock.title"),
  });

  /** Only a clock that has gone back can be behind anybody's MP, so the world is looked through only then. */
  #paidAhead = true;
  #drawnAt = -Infinity;

  constructor() {
    onAction(this.#element, async (name) => {
      await (await import("./clock-actions.ts")).CLOCK_ACTIONS[name]?.();
      await this.draw();
    });
    document.getElementById("ui-top")?.prepend(this.#element);
  }

  async draw(): Promise<void> {
    const now = game.time.worldTime;
    const { isGM } = game.user;
    this.#paidAhead = isGM && (this.#paidAhead || now < this.#drawnAt) && isPaidAhead();
    this.#drawnAt = now;
    const view = { date: dateText(now), time: timeText(now), isGM, paidAhead: this.#paidAhead };
    this.#element.hidden = !game.settings.get(SYSTEM_ID, "showClock");
    morph(this.#element, await renderView("campaign/clock", view));
  }
}
