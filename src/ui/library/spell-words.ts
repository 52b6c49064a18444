import { listOf, nameIn, t } from "../../foundry/words.ts";
import { PLAIN_POWER, scaleEffects } from "../../rules/magic/spell-effect.ts";
import type { TempleSpell } from "../../rules/temple/temple-spell.ts";
import { TEMPLES } from "../../rules/temple/temples.ts";
import { wordEffect } from "../effects/effect-words.ts";
import { distanceText, durationText } from "../kit/figures.ts";

const templeNames = (ids: readonly string[]): string => listOf(ids.map((id) => nameIn("Temple", id)));

export function teachersText({ list, temples }: Pick<TempleSpell, "list" | "temples">): string {
  const others = TEMPLES.filter((id) => !temples.includes(id));
  if (list === "universal" || others.length === 0) return t("Library.everyTemple");
  if (temples.length === 0) return t("Library.noTemple");
  return others.length < temples.length ? t("Library.allBut", { temples: templeNames(others) }) : templeNames(temples);
}

/** How a spell is cast, in a few words each. */
export function traitWords(spell: TempleSpell): string[] {
  const { reach, instant, resistedBy, areaPerIntensity, ritualMinutes, qualifiers } = spell;
  return [
    reach !== "ranged" && t(`Magic.reach.${reach}`),
    instant && t("Magic.instant"),
    resistedBy && t("Magic.resistedBy", { stat: nameIn("Stat", resistedBy) }),
    areaPerIntensity > 0 && t("Library.area", { radius: distanceText(areaPerIntensity) }),
    ritualMinutes > 0 && t("Library.ritual", { time: durationText(ritualMinutes * 60) }),
    ...qualifiers,
  ].flatMap((words) => words || []);
}

export function leastIntensity({ basicCost }: Pick<TempleSpell, "basicCost">): number {
  return Math.max(1, basicCost);
}

export function effectsAt({ effects }: Pick<TempleSpell, "effects">, intensity: number): string[] {
  return scaleEffects(effects, { ...PLAIN_POWER, levels: { intensity } }).map(wordEffect);
}
