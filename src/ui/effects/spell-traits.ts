import { nameIn, t } from "../../foundry/words.ts";
import type { TempleSpell } from "../../rules/temple/temple-spell.ts";
import { distanceText, durationText } from "../kit/figures.ts";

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
