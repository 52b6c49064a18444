import { actorAt } from "../../foundry/documents.ts";
import { word } from "../../foundry/note-words.ts";
import { nameIn, t } from "../../foundry/words.ts";
import type { Card } from "../../play/cards/card.ts";
import { answerCard } from "../../play/cards/post.ts";
import { fightOf } from "../../play/combat/cast-timing.ts";
import { aimCast, answerBolt, dropCast, goOff, releaseHeld, takeBoon } from "../../play/magic/advance-cast.ts";
import { castCard, mayBeAimed, mayRaiseBonus } from "../../play/magic/cast-card.ts";
import { dodgeChance } from "../../play/magic/cast-dice.ts";
import {
  gradeOf,
  gradeOfCast,
  hasLanded,
  reaches,
  type CastFacts,
  type CastTarget,
} from "../../play/magic/cast-facts.ts";
import { mayObserve } from "../../play/ownership.ts";
import { isSeen, nameOf, targetedTokens } from "../../play/targets.ts";
import { succeeded } from "../../rules/core/d100.ts";
import { freeLevelOptions, freeLevels } from "../../rules/sorcery/free-levels.ts";
import { pointsIn, type Split } from "../../rules/sorcery/split.ts";
import { wallOf } from "../../rules/sorcery/walls.ts";
import type { TempleChoices } from "../../rules/temple/plan-temple-cast.ts";
import { chosenTokens } from "../cards/apply-buttons.ts";
import type { CardView } from "../cards/card-view.ts";
import { stepView } from "../cards/step-view.ts";
import { resistanceView } from "../check/resistance-view.ts";
import { dataOf } from "../kit/actions.ts";
import { percent, rollView } from "../kit/figures.ts";
import { planFigures } from "./plan-figures.ts";
import { landingView } from "./rolled-effects.ts";

type Cast = Card<CastFacts>;

const CASTER_STEPS = ["declare", "pay", "close", "fumble", "bonus"];

const mayAct = (uuid: string): boolean => game.user.isGM || !!actorAt(uuid)?.isOwner;

function targetRolls({ plan, caster }: CastFacts, target: CastTarget): object[] {
  const { resistance, hit, dodge } = target;
  const open = mayObserve(target.actor);
  const rolls: object[] = [];
  if (hit)
    rolls.push({
      ...rollView(hit.chance, hit.roll, hit.working),
      label: t(succeeded(gradeOf(hit)) ? `Cast.hit.${gradeOf(hit)}` : "Cast.miss"),
    });
  if (resistance) {
    // Either side's value can be worked out from the chance and the other's.
    const secret = !open || !mayObserve(caster.actor);
    rolls.push(
      resistanceView({ active: plan.attack, passive: resistance.passive, modifier: 0 }, resistance.roll, secret),
    );
  }
  if (dodge && dodge !== "asked") {
    const label = t(reaches(target, plan.attack) ? "Cast.notDodged" : "Cast.dodged");
    rolls.push({
      ...rollView(dodge.chance, dodge.roll),
      label,
      ...(!open && { chance: "", lines: [t("Cast.dodgeRule")] }),
    });
  }
  return rolls;
}

function targetRow(card: Cast, target: CastTarget, index: number): object[] {
  const { facts } = card;
  const live = actorAt(target.actor);
  // That an area caught somebody unseen is itself a secret.
  if (facts.plan.areaMeters > 0 && !isSeen(target)) return [];
  const asked = target.dodge === "asked" && isLive(card);
  const unaffected = facts.stage === "dropped" || (facts.stage === "over" && !hasLanded(facts));
  const row = {
    index,
    name: nameOf(target),
    tag: unaffected ? t("Cast.unaffected") : target.willing && t("Cast.willing"),
    rolls: targetRolls(facts, target),
    landing: reaches(target, facts.plan.attack) && landingView(target.landing),
    step: stepView(card, `t${index}`),
    dodge: asked && live && mayAct(target.actor) && t("Cast.dodge", { chance: percent(dodgeChance(live)) }),
    waiting: asked && t(live ? "Cast.mayDodge" : "Card.state.missing"),
  };
  return [row];
}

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

function isLive({ undone, ledger }: Cast): boolean {
  return !undone && CASTER_STEPS.every((key) => (ledger[key]?.state ?? "done") === "done");
}

function boonView(facts: CastFacts): object | null {
  const { casting, effects } = facts.plan;
  if (!casting) return null;
  const grade = gradeOfCast(facts);
  const options = freeLevelOptions(casting).map(({ rune, use }) =>
    t("Cast.runeUse", { rune: nameIn("Rune", rune), use: t(`Use.${use}`) }),
  );
  const wall = wallOf(casting);
  const hasDice =
    !!(wall?.hitPoints ?? wall?.strength ?? wall?.pow) || effects.some(({ amount, plus }) => /d/i.test(amount + plus));
  const picks = Array.from({ length: freeLevels(grade) }, (_, index) => ({
    label: t("Cast.freeLevel", { number: index + 1 }),
    options,
  }));
  return { dice: hasDice && t(`Cast.betterDice.${grade}`), levels: t(`Cast.addLevels.${grade}`), picks };
}

function pendingView(card: Cast): object | null {
  const { stage, moment, caster } = card.facts;
  if (!isLive(card) || stage === "over" || stage === "dropped") return null;
  const [mine, live] = [mayAct(caster.actor), actorAt(caster.actor)];
  const stranded = stage === "declared" && !!live && !fightOf(live);
  return {
    text: t(`Cast.stage.${stranded ? "fightOver" : stage}`, { round: moment?.round ?? 0, rank: moment?.rank ?? 0 }),
    boon: mine && stage === "choosing" && boonView(card.facts),
    // Once the fight is over, nothing else would set it off.
    finish: stage === "declared" && (game.user.isGM || (mine && stranded)),
    cancel: mine && stage === "declared",
    held: mine && stage === "held",
  };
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
    const { spell, caster, plan, roll, zone, targets, loose, remarks = [] } = card.facts;
    const open = mayObserve(caster.actor);
    const happened = card.ledger.pay?.state !== "refused" && card.ledger.declare?.state !== "refused";
    const steps = CASTER_STEPS.flatMap((key) => stepView(card, key) ?? []).filter(({ state }) => state !== "skipped");
    const ritual = plan.working.delay?.find(({ code }) => code === "ritual");
    const landings = [loose, ...targets.map(({ landing }) => landing)];
    return {
      title: spell.name,
      subtitle: [pointsText(card.facts), zone === "normal" ? "" : t(`Zone.${zone}`)].filter(Boolean).join(" · "),
      img: spell.img,
      roll: happened && roll !== undefined && rollView(plan.chance, roll, open ? plan.working.chance : []),
      figures: planFigures(open ? plan : { ...plan, resistedBy: "" }),
      steps: steps
        .filter(({ status }, at) => at === 0 || !status || status !== steps[0]?.status)
        .map((step) => ({ ...step, canUndo: false })),
      warnings: (open ? plan.warnings : []).map(word),
      remarks: [...(ritual ? [{ ...ritual, code: "ritualTakes" }] : []), ...remarks].map(word),
      pending: pendingView(card),
      rows: happened ? targets.flatMap((target, index) => targetRow(card, target, index)) : [],
      loose: happened && landingView(loose),
      aim: isLive(card) && mayAct(caster.actor) && mayBeAimed(card.facts),
      read:
        open &&
        spell.source === "temple" &&
        landings.some((landing) => landing?.effects.length === 0) &&
        !!spellOn(card),
      bonusPoint: game.user.isGM && isLive(card) && mayRaiseBonus(card.facts),
      extras: isLive(card)
        ? extras.map((extra) => ({ partial: extra.partial, view: extra.view(card) })).filter(({ view }) => view)
        : [],
    };
  },
  actions: {
    read: (card) => spellOn(card)?.sheet?.render(true),
    finish: ({ id }) => goOff(id),
    drop: ({ id }) => dropCast(id),
    release: ({ id }) => releaseHeld(id, targetedTokens()),
    betterDice: ({ id }) => takeBoon(id, []),
    addLevels({ id, facts: { plan } }, control) {
      const options = plan.casting ? freeLevelOptions(plan.casting) : [];
      const lists = [...(control.closest(".tr-boon")?.querySelectorAll("select") ?? [])];
      return takeBoon(
        id,
        lists.flatMap(({ selectedIndex }) => options[selectedIndex] ?? []),
      );
    },
    dodge: ({ id }, control) => answerBolt(id, Number(dataOf(control, "index")), true),
    stand: ({ id }, control) => answerBolt(id, Number(dataOf(control, "index")), false),
    bonusPoint: ({ id }) => answerCard(castCard, id, "bonusPoint", {}),
    aim: ({ id }) => aimCast(id, chosenTokens()),
  },
};
