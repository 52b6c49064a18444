import { fatiguePointsOf } from "../../data/actor/equipment.ts";
import { t } from "../../foundry/words.ts";
import { CHARACTERISTICS, damageModifier, dexStrikeRank } from "../../rules/core/characteristics.ts";
import { checkActions, skillDrag } from "../check/check-dialog.ts";
import { diceText, distanceText, figure, signed } from "../kit/figures.ts";
import type { Panel } from "../kit/panel.ts";

export const characteristicsPanel: Panel<Actor> = {
  template: "actor/characteristics",
  view(actor) {
    const { characteristics, stats, speed, fixedFatiguePoints } = actor.system;
    const { str, con, siz, dex } = stats;
    return {
      stats: CHARACTERISTICS.map((id) => ({
        id,
        short: t(`Stat.${id}`),
        name: t(`StatName.${id}`),
        value: actor.system._source.characteristics[id],
        total: stats[id],
        bonus: stats[id] === characteristics[id] ? "" : signed(stats[id] - characteristics[id]),
        drag: skillDrag(actor, id),
      })),
      attributes: [
        figure(t("Sheet.damageModifier"), diceText(damageModifier(str, siz)) || t("Field.none"), [
          { code: "damageModifierOf", str, siz },
        ]),
        figure(t("Sheet.strikeRank"), dexStrikeRank(dex), [{ code: "strikeRankOf", dex }]),
        figure(t("Sheet.fatigue"), fatiguePointsOf(actor), [
          fixedFatiguePoints === null ? { code: "fatigueOf", str, con } : { code: "fatigueFixed" },
        ]),
        figure(t("Field.move"), distanceText(speed), [{ code: "moveOf" }]),
      ],
    };
  },
  actions: checkActions,
};
