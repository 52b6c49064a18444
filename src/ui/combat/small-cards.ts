import { actorAt } from "../../foundry/documents.ts";
import { iconPath } from "../../foundry/system.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { treatmentCard } from "../../play/combat/first-aid.ts";
import { answerRequest, requestCard, type RequestFacts } from "../../play/combat/party-roll.ts";
import { roundCard } from "../../play/combat/round-end.ts";
import { mayObserve } from "../../play/ownership.ts";
import { nameOf } from "../../play/targets.ts";
import { CHARACTERISTICS } from "../../rules/core/characteristics.ts";
import { isOneOf } from "../../rules/core/numbers.ts";
import { registerCard } from "../cards/card-view.ts";
import { stepView } from "../cards/step-view.ts";
import { dataOf } from "../kit/actions.ts";
import { rollView, signed } from "../kit/figures.ts";

const mayRoll = ({ who, result }: RequestFacts["rows"][number]): boolean => !result && !!actorAt(who.actor)?.isOwner;

export function registerSmallCards(): void {
  registerCard(roundCard, {
    template: "cards/rows",
    view: (card) => ({
      title: t("Round.ends", { round: card.facts.round }),
      img: iconPath("bleeding"),
      rows: card.facts.rows
        .map(({ who }, index) => ({
          name: nameOf(who),
          step: stepView(card, `r${index}`),
          seen: !who.hidden || mayObserve(who.actor),
        }))
        .filter(({ seen }) => seen),
    }),
  });
  registerCard(treatmentCard, {
    template: "combat/treatment-card",
    view(card) {
      const { name, healer, patient, chance, roll, working } = card.facts;
      return {
        title: name,
        subtitle: nameOf(patient),
        img: iconPath("healing"),
        roll: rollView(chance, roll, mayObserve(healer.actor) ? working : []),
        step: stepView(card, "treat"),
      };
    },
  });
  registerCard(requestCard, {
    template: "combat/request-card",
    view: ({ facts: { check, modifier, rows }, undone }) => ({
      title: nameIn(isOneOf(CHARACTERISTICS, check) ? "StatName" : "Skill", check),
      subtitle: modifier ? t("Party.askedAt", { modifier: signed(modifier) }) : t("Party.asked"),
      img: iconPath("d100"),
      rows: rows.map((row) => ({
        name: nameOf(row.who),
        roll:
          row.result &&
          rollView(row.result.chance, row.result.roll, mayObserve(row.who.actor) ? row.result.working : []),
        mine: !undone && mayRoll(row),
      })),
      rest: game.user.isGM && !undone && rows.filter(mayRoll).length > 1,
    }),
    actions: {
      roll: ({ id }, control) => answerRequest(id, Number(dataOf(control, "index"))),
      async rollRest({ id, facts }) {
        for (const [index, row] of facts.rows.entries()) if (mayRoll(row)) await answerRequest(id, index);
      },
    },
  });
}
