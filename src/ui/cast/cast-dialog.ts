import { actorAt } from "../../foundry/documents.ts";
import { flagOf } from "../../foundry/flags.ts";
import { isItem } from "../../foundry/item-types.ts";
import { word } from "../../foundry/note-words.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { recipientsOf } from "../../play/magic/prepare-cast.ts";
import type { SpellPlan } from "../../play/magic/spellcraft.ts";
import { unlessUnderWay } from "../../play/one-at-a-time.ts";
import { ownedActor } from "../../play/ownership.ts";
import { isSeen, nameOf } from "../../play/targets.ts";
import { clamp } from "../../rules/core/numbers.ts";
import { POINT_LIMIT } from "../../rules/magic/cast-plan.ts";
import { scaleEffects } from "../../rules/magic/spell-effect.ts";
import { targetChoices } from "../combat/target-choices.ts";
import { wordEffect } from "../effects/effect-words.ts";
import { dataOf, type Field } from "../kit/actions.ts";
import { oddsView, percent } from "../kit/figures.ts";
import type { Panel } from "../kit/panel.ts";
import { PanelWindow } from "../kit/panel-window.ts";
import { rollOptionFields, setRollOption, typedNumber } from "../kit/roll-options.ts";
import { wallLines } from "../map/wall-words.ts";
import { CastDraft } from "./cast-draft.ts";
import { planFigures } from "./plan-figures.ts";

const { getProperty, setProperty } = foundry.utils;

const WATCHED = [
  "targetToken",
  "updateActor",
  "updateItem",
  "updateToken",
  "updateScene",
  "updateSetting",
  "updateRegion",
  "createRegionBehavior",
];

function dialViews({ work: { craft, spell, caster }, choices }: CastDraft, plan: SpellPlan): object[] {
  return craft.dials(spell, caster).map((dial) => {
    const value = Number(getProperty(choices, dial.path) ?? 0);
    return {
      ...dial,
      value: Number.isNaN(value) ? "" : value,
      max: POINT_LIMIT,
      limiting: dial.source === plan.limitedBy && value > 0,
    };
  });
}

function targetViews(draft: CastDraft, plan: SpellPlan): object[] {
  const seen = recipientsOf(draft.work, plan, draft.situation.targets).filter(isSeen);
  return seen.map((target) => {
    const { actor, distance } = target;
    const typed = distance === null || draft.distances.has(actor);
    // Nobody may declare the GM's creatures willing but the GM.
    const chosen = draft.situation.targets.includes(target);
    const mayConsent =
      chosen &&
      !!plan.resistedBy &&
      actor !== draft.work.caster.uuid &&
      (game.user.isGM || !!actorAt(actor)?.hasPlayerOwner);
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

function candidates({ work: { caster }, situation }: CastDraft): object[] {
  const all = Object.entries({ ...targetChoices(caster), [caster.uuid]: caster.name });
  return all.flatMap(([uuid, name]) => (situation.targets.some(({ actor }) => actor === uuid) ? [] : { uuid, name }));
}

function isUnpasted(spell: Item): boolean {
  return isItem(spell, "spell") && spell.system.origin === "petersen" && !flagOf(spell, "imported");
}

function view(draft: CastDraft): object {
  const plan = (draft.shown = draft.plan());
  const { spell, caster, craft } = draft.work;
  const { zone } = draft.situation;
  const limit = plan.limitedBy === "spell" ? spell.name : nameIn(plan.casting ? "Rune" : "Skill", plan.limitedBy);
  const hold = { type: "checkbox", input: "hold", label: t("Cast.hold"), value: draft.hold };
  return {
    name: spell.name,
    img: spell.img,
    pool: craft.discharge ? caster.name : t("Cast.pool", { name: caster.name, value: caster.system.magicPoints.value }),
    land: zone !== "normal" && t(`Zone.${zone}`),
    chance: !craft.discharge && {
      text: percent(plan.chance),
      limit: limit && t("Cast.limitedBy", { skill: limit }),
      lines: plan.working.chance?.map(word),
      odds: oddsView(plan.chance),
    },
    dials: dialViews(draft, plan),
    figures: planFigures(plan),
    effects: [...wallLines(plan.casting), ...scaleEffects(plan.effects, plan).map(wordEffect)],
    verb: t(craft.discharge ? "Cast.use" : "Cast.cast"),
    unautomated:
      plan.effects.length === 0 && !plan.casting && t(isUnpasted(spell) ? "Cast.notKnown" : "EffectField.none"),
    targets: targetViews(draft, plan),
    candidates: plan.aim === "self" || plan.casting?.recipe.kind === "wall" ? [] : candidates(draft),
    fields: [...rollOptionFields(draft.options).slice(craft.discharge ? 1 : 0), ...(plan.casting ? [hold] : [])],
    refusals: plan.refusals.map(word),
    warnings: plan.warnings.map(word),
  };
}

function toggle(set: Set<string>, member: string, on: boolean): void {
  if (on) set.add(member);
  else set.delete(member);
}

const isChecked = (field: Field): boolean => (field as HTMLInputElement).checked;

function castPanel(window: () => PanelWindow<CastDraft>): Panel<CastDraft> {
  return {
    template: "cast/dialog",
    view,
    inputs: {
      dial: ({ choices }, field) => setProperty(choices, dataOf(field, "path"), typedNumber(field)),
      option: ({ options }, field) => setRollOption(options, field),
      hold: (draft, field) => (draft.hold = isChecked(field)),
      distance: ({ distances }, field) => distances.set(dataOf(field, "actor"), typedNumber(field)),
      willing: ({ willing }, field) => toggle(willing, dataOf(field, "actor"), isChecked(field)),
    },
    changes: {
      add(draft, field) {
        toggle(draft.added, field.value, field.value !== "");
        field.value = "";
      },
    },
    actions: {
      step({ choices }, control) {
        const path = dataOf(control, "path");
        const value = (Math.round(Number(getProperty(choices, path))) || 0) + Number(dataOf(control, "by"));
        setProperty(choices, path, clamp(value, Number(dataOf(control, "min")), POINT_LIMIT));
        return window().redraw();
      },
      remove({ added, distances }, control) {
        added.delete(dataOf(control, "actor"));
        distances.delete(dataOf(control, "actor"));
        return window().redraw();
      },
      async cast(draft) {
        await draft.cast().finally(() => window().redraw());
        await window().close();
      },
    },
  };
}

/** What a click on a spell does: it opens the dialog, or with `skipDialog` repeats the last cast at the present targets. */
export async function startCast(
  spell: Item,
  skipDialog: boolean,
  choices?: object,
  { hold = false } = {},
): Promise<void> {
  const draft = Object.assign(new CastDraft(spell, choices), { hold });
  ownedActor(draft.work.caster.uuid);
  if (skipDialog) return unlessUnderWay(spell.uuid, () => draft.cast());
  const title = t("Cast.title", { name: spell.name });
  const window: PanelWindow<CastDraft> = new PanelWindow({
    id: "cast",
    title,
    width: 420,
    subject: draft,
    panels: [castPanel(() => window)],
    watch: WATCHED,
  });
  await window.open();
}
