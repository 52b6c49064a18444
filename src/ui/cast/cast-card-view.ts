import { actorAt } from "../../foundry/documents.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { targetedTokens } from "../../play/actor/targets.ts";
import { answerCard } from "../../play/engine/post.ts";
import { aimCast, answerBolt, dropCast, goOff, releaseHeld, chooseBonus } from "../../play/magic/advance-cast.ts";
import { castCard, mayBeAimed, mayRaiseBonus } from "../../play/magic/cast-card.ts";
import { type CastFacts, gradeOfCast, hasLanded } from "../../play/magic/cast-facts.ts";
import { freeLevelOptions } from "../../rules/sorcery/free-levels.ts";
import { pointsIn, type Split } from "../../rules/sorcery/split.ts";
import type { TempleChoices } from "../../rules/temple/plan-temple-cast.ts";
import type { CardView } from "../cards/card-view.ts";
import { rollOf, figureOf } from "../cards/secrets.ts";
import { landingView } from "../effects/rolled-effects.ts";
import { rowIndexOf } from "../kit/actions.ts";
import { chosenTokens } from "../kit/chosen-tokens.ts";
import { casterView } from "./caster-view.ts";
import { isLive, mayAct, type Cast } from "./live-cast.ts";
import { pendingView, castAsks } from "./pending-view.ts";
import { targetRow } from "./target-rows.ts";

function spellOn({ facts: { caster, spell } }: Cast): Item | undefined {
  return actorAt(caster.actor)?.items.get(spell.id);
}

/** "Intensity 6", or "Fire 3, Movement 1, Mastery 1". */
function pointsText({ choices, spell }: CastFacts): string {
  const { intensity } = choices as Partial<TempleChoices>;
  const named = (name: string, points: number): string => t("Cast.pointsIn", { name, points });
  if (spell.source !== "rune") return intensity ? named(t("Skill.intensity"), intensity) : "";
  const runes = Object.keys(choices).filter((rune) => pointsIn(choices as Split, rune) > 0);
  return runes.map((rune) => named(nameIn("Rune", rune), pointsIn(choices as Split, rune))).join(", ");
}

/** More for a cast's card from other features: a wall's controls, say, or a held spell's partners. */
export interface CastExtra {
  /** The partial that draws it. */
  partial: string;
  view(card: Cast): object | null;
  actions: CardView<CastFacts>["actions"];
}

const extras: CastExtra[] = [];

export function registerCastExtra(extra: CastExtra): void {
  extras.push(extra);
  Object.assign(castCardView.actions, extra.actions);
}

export const castCardView: Required<CardView<CastFacts>> = {
  template: "cast/card",
  view(card) {
    const { spell, caster, plan, roll, zone, targets, loose } = card.facts;
    const happened = card.ledger.pay?.state !== "refused" && card.ledger.declare?.state !== "refused";
    const landings = [loose, ...targets.map(({ landing }) => landing)];
    const rolled = happened &&
      roll !== undefined && { chance: plan.chance, roll, grade: gradeOfCast(card.facts), working: plan.working.chance };
    return {
      title: spell.name,
      subtitle: [
        pointsText(card.facts),
        zone === "normal" ? "" : t(`Zone.${zone}`),
        card.facts.standIn && t("StandIn.card"),
      ]
        .filter(Boolean)
        .join(" · "),
      img: spell.img,
      roll: rolled && rollOf(caster.actor, rolled),
      ...casterView(card),
      landed: hasLanded(card.facts),
      dropped: card.facts.stage === "dropped",
      pending: pendingView(card),
      rows: happened ? targets.flatMap((target, index) => targetRow(card, target, index)) : [],
      loose: happened && landingView(loose),
      aim: isLive(card) && mayAct(caster.actor) && mayBeAimed(card.facts),
      read:
        figureOf(caster.actor, true) &&
        spell.source === "temple" &&
        landings.some((landing) => landing?.effects.length === 0) &&
        !!spellOn(card),
      bonusPoint: game.user.isGM && isLive(card) && mayRaiseBonus(card.facts),
      extras: isLive(card)
        ? extras.map((extra) => ({ partial: extra.partial, view: extra.view(card) })).filter(({ view }) => view)
        : [],
    };
  },
  asks: castAsks,

  actions: {
    read: (card) => spellOn(card)?.sheet?.render(true),
    finish: ({ id }) => goOff(id),
    drop: ({ id }) => dropCast(id),
    release: ({ id }) => releaseHeld(id, targetedTokens()),
    betterDice: ({ id }) => chooseBonus(id, []),
    addLevels({ id, facts: { plan } }, control) {
      const options = plan.sorcery ? freeLevelOptions(plan.sorcery) : [];
      const lists = [...(control.closest(".tr-bonus-choice")?.querySelectorAll("select") ?? [])];
      return chooseBonus(
        id,
        lists.flatMap(({ selectedIndex }) => options[selectedIndex] ?? []),
      );
    },
    dodge: ({ id }, control) => answerBolt(id, rowIndexOf(control), true),
    stand: ({ id }, control) => answerBolt(id, rowIndexOf(control), false),
    bonusPoint: ({ id }) => answerCard(castCard, id, "bonusPoint", {}),
    aim: ({ id }) => aimCast(id, chosenTokens()),
  },
};
