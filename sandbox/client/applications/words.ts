import type { Data } from "../../shared/utils.ts";
import { game } from "../game.ts";

/** The practice table's own words. */
export function words(key: string, data?: Data): string {
  return game.i18n.format(`PRACTICE.${key}`, data);
}

/** Foundry takes either a translation key or finished text for a label. */
export function labelText(label: string): string {
  return game.i18n.localize(label);
}
