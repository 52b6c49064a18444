import { storedMagicPoints } from "../../data/actor/stored-magic-points.ts";
import { isMystery } from "../../data/item/unidentified.ts";
import { actorAt } from "../../foundry/documents.ts";
import { word } from "../../foundry/note-words.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { isSeen, nameOf, partyOf, type Target } from "../../play/actor/targets.ts";
import { owns } from "../../play/engine/ownership.ts";
import { recipientsOf, withSight } from "../../play/magic/recipients.ts";
import type { SpellPlan } from "../../play/magic/spell-type.ts";
import { scaleEffects } from "../../rules/effects/spell-effect.ts";
import { POINT_LIMIT } from "../../rules/magic/cast-plan.ts";
import { wordEffect } from "../effects/effect-words.ts";
import { wallLines } from "../effects/wall-words.ts";
import { percent } from "../kit/figures.ts";
import { rollOptionFields } from "../kit/roll-options.ts";
import { oddsView } from "../kit/roll-view.ts";
import { targetChoices } from "../kit/target-choices.ts";
import type { CastDraft } from "./cast-draft.ts";
import { canPlaceArea } from "./place-area.ts";
import { planFigures } from "./plan-figures.ts";

function pointFieldViews({ known: { spellType, spell, caster }, choices }: CastDraft, plan: SpellPlan): object[] {
  return spellType.pointFields(spell, caster).map((pointField) => {
    const value = Number(foundry.utils.getProperty(choices, pointField.path) ?? 0);
    return {
      ...pointField,
      value: Number.isNaN(value) ? "" : value,
      max: POINT_LIMIT,
      limiting: pointField.source === plan.limitedBy && value > 0,
    };
  });
}

function targetViews(draft: CastDraft, plan: SpellPlan): object[] {
  const isChosen = ({ actor }: Target): boolean => draft.situation.targets.some((each) => each.actor === actor);
  // Moving an area about must not tell a player who is behind a wall.
  const seen = withSight(draft.known, recipientsOf(draft.known, plan, draft.situation).targets).filter(
    (target) =>
      isSeen(target) && (game.user.isGM || isChosen(target) || !(target.unseen || isMystery(draft.known.spell))),
  );
  return seen.map((target) => {
    const { actor, distance } = target;
    const typed = distance === null || draft.distances.has(actor);

    const chosen = isChosen(target);
    const mayConsent =
      chosen && !!plan.resistedBy && actor !== draft.known.caster.uuid && owns(game.user, actorAt(actor));
    const distanceText = typed
      ? ""
      : t(chosen || !plan.areaMeters ? "Cast.away" : "Cast.inArea", { distance: Math.ceil(distance) });
    return {
      actor,
      name: nameOf(target),
      typed,
      distance,
      distanceText,
      mayConsent,
      willing: draft.willing.has(actor),
      added: draft.added.has(actor),
    };
  });
}

function candidates({ known: { caster }, situation }: CastDraft): object[] {
  const all = Object.entries({ ...targetChoices(caster), [caster.uuid]: caster.name });
  return all.flatMap(([uuid, name]) => (situation.targets.some(({ actor }) => actor === uuid) ? [] : { uuid, name }));
}

export function castDialogView(draft: CastDraft): object {
  const plan = (draft.shown = draft.plan());
  const { spell, caster, spellType } = draft.known;
  const { zone } = draft.situation;
  const limit = plan.limitedBy === "spell" ? spell.name : nameIn(plan.sorcery ? "Rune" : "Skill", plan.limitedBy);
  const stored = storedMagicPoints(caster);
  const placeable = canPlaceArea(draft, plan);
  const hold = { type: "checkbox", input: "hold", label: t("Cast.hold"), value: draft.hold };
  return {
    name: spell.name,
    img: spell.img,
    pool: spellType.discharge
      ? caster.name
      : t(stored > 0 ? "Goods.pool" : "Cast.pool", {
          name: caster.name,
          value: caster.system.magicPoints.value,
          stored,
        }),
    land: zone !== "normal" && t(`Zone.${zone}`),
    chance: !spellType.discharge && {
      chance: percent(plan.chance),
      caption: limit && t("Cast.limitedBy", { skill: limit }),
      lines: plan.working.chance?.map(word),
      odds: oddsView(plan.chance),
    },
    pointFields: pointFieldViews(draft, plan),
    figures: planFigures(plan),
    effects: isMystery(spell)
      ? [t("Goods.mystery")]
      : [...wallLines(plan.sorcery), ...scaleEffects(plan.effects, plan).map(wordEffect)],
    verb: t(
      placeable && !draft.at
        ? plan.areaMeters
          ? "Cast.placeArea"
          : "Cast.choosePlace"
        : spellType.discharge
          ? "Cast.use"
          : "Cast.cast",
    ),
    moveArea: placeable && !!draft.at && t(plan.areaMeters ? "Cast.moveArea" : "Cast.otherPlace"),
    castHere:
      placeable &&
      !draft.at &&
      plan.areaMeters > 0 &&
      t("Cast.centredOn", { name: nameOf(draft.situation.targets[0] ?? partyOf(caster)) }),
    unautomated: plan.effects.length === 0 && !isMystery(spell) && !plan.sorcery && t("EffectField.none"),
    targets: targetViews(draft, plan),
    candidates: plan.aim === "self" || plan.sorcery?.recipe.kind === "wall" ? [] : candidates(draft),
    fields: [...rollOptionFields(draft.options).slice(spellType.discharge ? 1 : 0), ...(plan.sorcery ? [hold] : [])],
    refusals: plan.refusals.map(word),
    anyway: game.user.isGM && plan.waivable,
    warnings: plan.warnings.map(word),
  };
}
