import type { RequestRow } from "../../data/cards/roll-parts.ts";
import { actorAt } from "../../foundry/documents.ts";
import { word } from "../../foundry/note-words.ts";
import { iconPath } from "../../foundry/system.ts";
import { t } from "../../foundry/words.ts";
import { isSeen, nameOf } from "../../play/actor/targets.ts";
import type { Card } from "../../play/engine/card.ts";
import { checkName } from "../../play/rolls/checks.ts";
import { answerRequest } from "../../play/rolls/party-roll.ts";
import { hasYetToRoll, type RequestFacts, verdictOf, actorsIn } from "../../play/rolls/request-card.ts";
import { succeeded } from "../../rules/core/d100.ts";
import type { CardView } from "../cards/card-view.ts";
import { rollOf, figureOf } from "../cards/secrets.ts";
import { rollName } from "../check/roll-name.ts";
import { warnIfRefused, rowIndexOf } from "../kit/actions.ts";
import { signed } from "../kit/figures.ts";
import type { RollView } from "../kit/roll-view.ts";

const mayRoll = (row: RequestRow): boolean => hasYetToRoll(row) && !!actorAt(row.who.actor)?.isOwner;

function resultView({ against }: RequestFacts, { who, result }: RequestRow): RollView | undefined {
  if (!result) return undefined;
  const view = rollOf(who.actor, result);
  if (against === undefined) return view;
  const label = t(succeeded(result.grade) ? "Resistance.overcome" : "Resistance.resisted");
  return { ...view, label, lines: (figureOf(who.actor, result.working) ?? []).map(word) };
}

function subtitleOf({ facts: { modifier }, message }: Card<RequestFacts>): string {
  if (message.author?.isGM && !message.speaker.actor)
    return modifier ? t("Party.askedAt", { modifier: signed(modifier) }) : t("Party.asked");
  return modifier ? t("Party.at", { modifier: signed(modifier) }) : "";
}

export const requestView: CardView<RequestFacts> = {
  template: "party/request-card",
  view(card) {
    const { facts, undone } = card;
    // To somebody who can see no opponent it is a plain roll. Winning or losing would tell of those that they can't see.
    const opponents = facts.rows.filter(({ opposes }) => opposes);
    const opposedBy = opponents.some(({ who }) => isSeen(who)) ? facts.opposedBy : undefined;
    const seen = { ...facts, opposedBy, rows: facts.rows.filter(({ who }) => isSeen(who)) };
    const rowOf = (row: RequestRow): object => {
      const [index, verdict] = [facts.rows.indexOf(row), verdictOf(seen, row)];
      return {
        index,
        name: nameOf(row.who),
        heading:
          row === seen.rows.find(({ opposes }) => opposes) &&
          t("Party.opposedBy", { check: checkName(opposedBy ?? "", actorsIn(opponents)) }),
        roll: resultView(facts, row),
        verdict: verdict && { id: verdict, label: t(`Party.verdict.${verdict}`) },
        status: row.refusals ? t("Party.cannot") : hasYetToRoll(row) && t("Party.notYet"),
        reasons: figureOf(row.who.actor, row.refusals)?.map(word),
        mine: !undone && mayRoll(row),
      };
    };
    return {
      title: rollName(seen, actorsIn(seen.rows)),
      subtitle: subtitleOf(card),
      img: iconPath("d100"),
      rows: seen.rows.map(rowOf),
      rest: game.user.isGM && !undone && facts.rows.filter(mayRoll).length > 1,
    };
  },
  asks: ({ facts }) =>
    facts.rows.flatMap((row, index) => {
      const roll = { act: "roll", label: t("Check.roll"), primary: true };
      const buttons = game.user.isGM ? [roll, { act: "cancel", label: t("Party.stopWaiting") }] : [roll];
      const text = t("Party.rollFor", { name: nameOf(row.who) });
      return hasYetToRoll(row) ? { actor: row.who.actor, text, index, buttons } : [];
    }),
  actions: {
    roll: ({ id }, control) => answerRequest(id, rowIndexOf(control)),
    async rollRest({ id, facts }) {
      for (const [index, row] of facts.rows.entries())
        if (mayRoll(row)) await warnIfRefused(() => answerRequest(id, index));
    },
  },
};
