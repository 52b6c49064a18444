import { word } from "../../foundry/note-words.ts";
import { iconPath } from "../../foundry/system.ts";
import { t } from "../../foundry/words.ts";
import { type RecordFacts, recordCard } from "../../play/actor/records.ts";
import { type AdjustmentFacts, adjustmentCard } from "../../play/rolls/adjustment.ts";
import { type CheckFacts, checkCard, checkName } from "../../play/rolls/checks.ts";
import { type ResistanceFacts, resistanceCard } from "../../play/rolls/resistance.ts";
import { resistanceView } from "../check/resistance-view.ts";
import { type CardView, registerCardView } from "./card-view.ts";
import { rowView } from "./row-view.ts";
import { rollOf, figureOf, openFigureOf } from "./secrets.ts";
import { stepView } from "./step-view.ts";

const checkView: CardView<CheckFacts> = {
  template: "cards/roll",
  view: ({ facts, ledger }) => ({
    title: checkName(facts.name),
    img: iconPath("d100"),
    roll: rollOf(facts.who.actor, facts),
    footnote: ledger.tick?.state === "done" && figureOf(facts.who.actor, t("Check.ticked")),
  }),
};

const resistanceCardView: CardView<ResistanceFacts> = {
  template: "cards/roll",
  view({ facts }) {
    const { who, active, passive, roll, overcome } = facts;
    const sides = t("Resistance.against", { active, passive });
    const subtitle = who ? openFigureOf(who.actor, sides) : sides;
    return {
      title: t("Resistance.title"),
      subtitle,
      img: iconPath("ward"),
      roll: resistanceView(facts, roll, !subtitle, overcome),
    };
  },
};

const adjustmentView: CardView<AdjustmentFacts> = {
  template: "cards/rows",
  view: (card) => ({
    title: t(`Adjustment.${card.facts.kind}`, { amount: card.facts.amount }),
    img: iconPath(card.facts.kind === "healing" ? "healing" : "damage"),
    rows: card.facts.targets.map((who, index) => rowView({ who, index, steps: [stepView(card, `t${index}`)] })),
  }),
};

const recordView: CardView<RecordFacts> = {
  template: "cards/rows",
  view: (card) => ({
    title: word(card.facts.title),
    img: card.facts.img,
    rows: card.facts.rows.flatMap(
      ({ who, notes }, index) =>
        figureOf(who.actor, rowView({ who, index, lines: notes.map(word), steps: [stepView(card, `r${index}`)] })) ??
        [],
    ),
  }),
};

export function registerSimpleCards(): void {
  registerCardView(checkCard, checkView);
  registerCardView(resistanceCard, resistanceCardView);
  registerCardView(adjustmentCard, adjustmentView);
  registerCardView(recordCard, recordView);
}
