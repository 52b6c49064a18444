import { allActors, itemAt } from "../../foundry/documents.ts";
import { word } from "../../foundry/note-words.ts";
import { iconPath } from "../../foundry/system.ts";
import { t } from "../../foundry/words.ts";
import { isSeen, nameOf, targetedTokens } from "../../play/actor/targets.ts";
import {
  combinationCard,
  combinationOf,
  isReady,
  mayRelease,
  type CombinationFacts,
  type CombinedSpell,
  ENDINGS,
} from "../../play/combining/combination-card.ts";
import { joinCombination, releaseTogether } from "../../play/combining/combine.ts";
import type { Card } from "../../play/engine/card.ts";
import { modeOfMessage } from "../../play/engine/message-data.ts";
import { answerCard } from "../../play/engine/post.ts";
import { applyAmount } from "../../play/rolls/adjustment.ts";
import { present } from "../../rules/core/change.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { effectTraits } from "../../rules/effects/kinds.ts";
import { REACTIONS } from "../../rules/sorcery/combination.ts";
import type { CardView } from "../cards/card-view.ts";
import { rowView } from "../cards/row-view.ts";
import { figureOf } from "../cards/secrets.ts";
import { stepView } from "../cards/step-view.ts";
import { startCast } from "../cast/cast-dialog.ts";
import { resistanceView } from "../check/resistance-view.ts";
import { rolledEffectText } from "../effects/rolled-effects.ts";
import { dataOf } from "../kit/actions.ts";
import { chosenTokens } from "../kit/chosen-tokens.ts";

function combinedSpellRow(
  { id, facts: { result, first, second } }: Card<CombinationFacts>,
  combinedSpell: CombinedSpell,
  index: 0 | 1,
): object {
  const { pows, rolls } = result?.contest ?? {};
  const secret = !figureOf(
    [first, second].flatMap((each) => each?.who.actor ?? []),
    true,
  );
  const roll =
    pows &&
    rolls &&
    resistanceView({ active: pows[index], passive: pows[index ? 0 : 1], modifier: 0 }, rolls[index], secret);
  const state = result ? (result.stays[index] ? "stays" : "ends") : isReady(combinedSpell, id) ? "ready" : "gone";
  return {
    name: t("Combine.combinedSpell", { name: nameOf(combinedSpell.who), spell: combinedSpell.name }),
    state: t(`Combine.state.${state}`),
    roll: roll && { ...roll, label: t(roll.grade === "success" ? "Combine.holds" : "Combine.givesWay") },
  };
}

/** What this user can bring: a spell that one of their sorcerers holds, or else one that their character could cast. */
function joinOffers({ first }: CombinationFacts): object[] {
  const mine = allActors().filter((actor) => actor.isOwner && actor.uuid !== first.who.actor);
  const held = mine.flatMap(({ name, system }) =>
    present(system.pendingCasts).flatMap(([cast, spell]) =>
      spell.held ? { act: "join", id: cast, label: t("Combine.join", { name, spell: spell.name }) } : [],
    ),
  );
  const castable = game.user.isGM ? [] : mine.flatMap(({ itemTypes }) => itemTypes.runeSpell);
  return held.length > 0
    ? held
    : castable.map(({ uuid, name }) => ({ act: "prepare", id: uuid, label: t("Combine.prepare", { spell: name }) }));
}

function openView({ id: card, facts }: Card<CombinationFacts>): object {
  const { first, second } = facts;
  if (!isReady(first, card)) return {};
  if (!second || !isReady(second, card))
    return facts.method === "overlap" ? {} : { hint: t("Combine.waiting"), offers: joinOffers(facts) };
  const { reaction, open, contest, refusals } = combinationOf(facts, second);
  return {
    hint: [
      t(`Combine.will.${reaction}`),
      ...(contest ? [t("Combine.contest")] : []),
      ...(open ? [t("Combine.gmMayRule")] : []),
    ].join(" "),
    refusals: refusals.map(word),
    rulings:
      open &&
      game.user.isGM &&
      REACTIONS.map((id) => ({ id, label: t(`Combine.reaction.${id}`), chosen: id === reaction })),
    release: mayRelease(facts, game.user),
  };
}

function resultView(card: Card<CombinationFacts>): object {
  const { reaction, product, caught = [], fused, loose } = card.facts.result ?? {};
  return {
    outcome: product ? t(`Combine.product.${product}`) : t(`Combine.reaction.${reaction}`),
    endings: ENDINGS.flatMap((key) => stepView(card, key) ?? []),
    rows: [
      ...(fused?.targets ?? []).flatMap((who, index) =>
        isSeen(who)
          ? rowView({
              who,
              index,
              verdict: who.landing.effects
                .filter((effect) => effectTraits(effect).lasts && card.ledger[`f${index}`]?.changes?.length)
                .map(rolledEffectText),
              steps: [stepView(card, `f${index}`)],
            })
          : [],
      ),
      ...caught.flatMap((each, index) =>
        !isSeen(each)
          ? []
          : rowView({
              who: each,
              index,
              working: [t("Combine.blast", { formula: each.formula, amount: each.amount })],
              steps: [stepView(card, `t${index}`)],
            }),
      ),
    ],
    loose: loose && t("Combine.blast", { formula: loose.formula, amount: loose.amount }),
  };
}

export const combinationView: CardView<CombinationFacts> = {
  template: "combining/card",
  view(card) {
    const { facts } = card;
    return {
      title: t("Combine.title"),
      subtitle: t(`Combine.method.${facts.method}`),
      img: iconPath("harmony"),
      combinedSpells: [
        combinedSpellRow(card, facts.first, 0),
        ...(facts.second ? [combinedSpellRow(card, facts.second, 1)] : []),
      ],
      ...(facts.result ? resultView(card) : !card.undone && openView(card)),
    };
  },
  asks(card) {
    const { result, first, second } = card.facts;
    if (result || !second || !isReady(first, card.id) || !isReady(second, card.id)) return [];
    const buttons = [{ act: "release", label: t("Combine.release"), primary: true }];
    return [first, second].flatMap(({ who, name, cast }, index) =>
      cast
        ? { actor: who.actor, index, text: t("Combine.combinedSpell", { name: nameOf(who), spell: name }), buttons }
        : [],
    );
  },

  actions: {
    join: ({ id }, control) => joinCombination(id, dataOf(control, "id")),
    prepare(_card, control) {
      const spell = itemAt(dataOf(control, "id"));
      return spell && startCast(spell, false, undefined, { hold: true });
    },
    rule({ id }, control) {
      const ruling = dataOf(control, "id");
      return isOneOf(REACTIONS, ruling) && answerCard(combinationCard, id, "rule", { ruling });
    },
    release: ({ id }) => releaseTogether(id, targetedTokens()),
    apply: ({ facts, message }) =>
      applyAmount("damage", facts.result?.loose?.amount ?? 0, chosenTokens(), modeOfMessage(message)),
  },
};
