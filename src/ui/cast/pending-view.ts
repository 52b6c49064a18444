import { word } from "../../foundry/note-words.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { nameOf } from "../../play/actor/targets.ts";
import { waitingOf } from "../../play/engine/step-state.ts";
import { planOn } from "../../play/magic/card-plan.ts";
import { gradeOfCast, type CastFacts } from "../../play/magic/cast-facts.ts";
import { lastingDice } from "../../rules/map/raised-wall.ts";
import { freeLevelOptions, freeLevels } from "../../rules/sorcery/free-levels.ts";
import { wallOf } from "../../rules/sorcery/walls.ts";
import type { Ask } from "../cards/card-view.ts";
import { isLive, mayAct, type Cast, isLeftFromFight } from "./live-cast.ts";
import { dodgeOffer } from "./target-rows.ts";

function bonusChoiceView(facts: CastFacts): object | null {
  const { sorcery, effects } = planOn(facts);
  if (!sorcery) return null;
  const grade = gradeOfCast(facts);
  const options = freeLevelOptions(sorcery).map(({ rune, use }) =>
    t("Cast.runeUse", { rune: nameIn("Rune", rune), use: t(`Use.${use}`) }),
  );
  const wall = wallOf(sorcery);
  const hasDice = !!(wall && lastingDice(wall)) || effects.some(({ amount, plus }) => /d/i.test(amount + plus));
  const picks = Array.from({ length: freeLevels(grade) }, (_, index) => ({
    label: t("Cast.freeLevel", { number: index + 1 }),
    options,
  }));
  return { dice: hasDice && t(`Cast.betterDice.${grade}`), levels: t(`Cast.addLevels.${grade}`), picks };
}

export function pendingView(card: Cast): object | null {
  const { stage, caster } = card.facts;
  const waiting = waitingOf(card);
  if (!isLive(card) || !waiting || stage === "over") return null;
  const [mine, fightOver] = [mayAct(caster.actor), isLeftFromFight(card.facts)];
  return {
    text: fightOver ? t("Cast.fightOver") : word(waiting.note),
    bonusChoice: mine && stage === "choosing" && bonusChoiceView(card.facts),

    finish: stage === "declared" && (game.user.isGM || (mine && fightOver)),
    cancel: mine && stage === "declared",
    held: mine && stage === "held",
  };
}

function casterAsk(card: Cast): Pick<Ask, "buttons" | "more"> | null {
  const { stage } = card.facts;
  const choice = stage === "choosing" && bonusChoiceView(card.facts);
  if (choice) return { more: { partial: "tr-bonus", view: choice } };
  if (stage === "held")
    return {
      buttons: [
        { act: "release", label: t("Cast.release"), primary: true },
        { act: "drop", label: t("Cast.drop") },
      ],
    };
  if (!isLeftFromFight(card.facts)) return null;
  return {
    buttons: [
      { act: "finish", label: t("Cast.finish"), primary: true },
      { act: "drop", label: t("Cast.cancel") },
    ],
  };
}

export function castAsks(card: Cast): Ask[] {
  const { caster, targets } = card.facts;
  const waiting = isLive(card) && waitingOf(card);
  if (!waiting) return [];
  const ofCaster = casterAsk(card);
  const status = isLeftFromFight(card.facts) ? t("Cast.fightOver") : word(waiting.note);
  return [
    ...(ofCaster
      ? [{ actor: caster.actor, text: t("Tray.says", { name: nameOf(caster), text: status }), ...ofCaster }]
      : []),
    ...targets.flatMap((target, index) =>
      target.dodge === "asked"
        ? {
            actor: target.actor,
            index,
            text: t("Tray.bolt", { caster: nameOf(caster), name: nameOf(target) }),
            buttons: dodgeOffer(target).buttons,
          }
        : [],
    ),
  ];
}
