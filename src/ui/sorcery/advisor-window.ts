import { houseRules } from "../../data/settings.ts";
import { recipeOf, runeCasterOf } from "../../data/sorcery/sorcerer.ts";
import { word } from "../../foundry/note-words.ts";
import { tokenOf } from "../../foundry/tokens.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { targetedTokens, targetsFrom } from "../../play/actor/targets.ts";
import { zoneAt } from "../../play/map/land.ts";
import { farthestOf, TOUCH_METERS } from "../../rules/magic/cast-plan.ts";
import { advise, type Advice, type Answer } from "../../rules/sorcery/advisor/advise.ts";
import { measuredEffect, type Goal } from "../../rules/sorcery/advisor/goal.ts";
import { leadingRune } from "../../rules/sorcery/first-split.ts";
import { ANY_FORM, runesOf, type Recipe } from "../../rules/sorcery/recipe.ts";
import { isElement } from "../../rules/sorcery/runes.ts";
import { startCast } from "../cast/cast-dialog.ts";
import { dataOf } from "../kit/actions.ts";
import { typedNumber } from "../kit/field-values.ts";
import { namesIn, type FieldView, selectField } from "../kit/fields.ts";
import { percent } from "../kit/figures.ts";
import { PanelWindow } from "../kit/panel-window.ts";
import type { Panel } from "../kit/panel.ts";
import { effectLines, splitView } from "./plan-view.ts";
import { runeView } from "./rune-view.ts";
import { openRune } from "./tools.ts";

interface Question {
  actor: Actor;
  spell: Item.OfType<"runeSpell">;
  best: Goal["best"];
  /** What has been typed: a goal's figures by their names, `minutes`, and `level.<rune>`. */
  wants: Record<string, number>;
}

const LEVEL = "level.";

function adviceOn({ actor, spell, best, wants }: Question): Advice {
  const { minutes, ...rest } = wants;
  const goal: Goal = { best, ...(minutes !== undefined && { durationSeconds: minutes * 60 }) };
  for (const [key, value] of Object.entries(rest)) {
    Object.assign(
      goal,
      key.startsWith(LEVEL) ? { levels: { ...goal.levels, [key.slice(LEVEL.length)]: value } } : { [key]: value },
    );
  }
  const [subject] = game.user.targets;
  const targets = subject?.actor ? [{ distance: null, form: subject.actor.system.form }] : [];
  return advise(
    { caster: runeCasterOf(actor), spell: recipeOf(spell), zone: zoneAt(tokenOf(actor)), targets },
    goal,
    houseRules(),
  );
}

/** The runes whose level a player may care about. */
function levelled(recipe: Recipe): string[] {
  const matters = (rune: string): boolean =>
    isElement(rune)
      ? recipe.kind !== "healing"
      : rune === "illusion" || (rune === "movement" && recipe.kind === "wall");
  const scaled = [leadingRune(recipe), ...recipe.effects.map(({ scalesWith }) => scalesWith)];
  return runesOf(recipe).filter((rune) => scaled.includes(rune) || matters(rune));
}

function fields({ spell, best, wants }: Question): FieldView[] {
  const recipe = recipeOf(spell);
  const want = (key: string, label = t(`Advisor.${key}`)): FieldView => {
    const value = wants[key] ?? NaN;
    return {
      type: "number",
      input: "want",
      key,
      label,
      value: Number.isNaN(value) ? null : value,
      min: 0,
      step: 1,
      placeholder: t("Advisor.any"),
    };
  };
  const measured = measuredEffect(recipe);
  const all: (FieldView | false | undefined)[] = [
    { ...selectField("best", t("Advisor.best"), namesIn("Advisor.bests", ["amount", "chance"]), best), input: "best" },
    want("chance"),
    ...levelled(recipe).map((rune) => ({
      ...want(LEVEL + rune, t("Advisor.level", { name: nameIn("Rune", rune) })),
      hint: rune === measured?.scalesWith && measured.per === 1 ? t("Advisor.each", { amount: measured.amount }) : "",
    })),
    measured && want("amount", t(`Advisor.average.${measured.kind}`)),
    recipe.kind === "nightmare" && want(LEVEL + ANY_FORM, t("Advisor.victims")),
    recipe.reach === "ranged" && want("rangeMeters"),
    runesOf(recipe).includes("stasis") && want("minutes"),
    recipe.missile && want("hit"),
    want("budget"),
  ];
  return all.filter((field) => !!field);
}

function summary({ plan, amount }: Answer): string {
  const [effect = t("Advisor.atLevel", { level: amount })] = effectLines(plan);
  return t("Advisor.summary", { chance: percent(plan.chance), effect, cost: plan.cost });
}

function view(question: Question): object {
  const { actor } = question;
  const { best, sacrifices, refusals } = adviceOn(question);
  return {
    fields: fields(question),
    refusals: refusals.map(word),
    split: best && splitView(best.plan, actor),
    sacrifices: sacrifices.map(({ rune, better }) => ({ ...runeView(rune, actor), buys: better && summary(better) })),
  };
}

export async function openAdvice(actor: Actor, spell: Item.OfType<"runeSpell">): Promise<void> {
  const panel: Panel<Question> = {
    template: "sorcery/advisor",
    view,
    inputs: {
      best: (question, { value }) => (question.best = value === "chance" ? "chance" : "amount"),
      want({ wants }, field) {
        if (field.value === "") delete wants[dataOf(field, "key")];
        else wants[dataOf(field, "key")] = typedNumber(field);
      },
    },
    actions: {
      rune: (_question, control) => openRune(actor, dataOf(control, "rune")),
      async cast(question) {
        const { best } = adviceOn(question);
        if (!best) return;
        await app.close();
        await startCast(spell, false, best.plan.sorcery.split);
      },
    },
  };
  const distance = Math.ceil(farthestOf(targetsFrom(targetedTokens(), tokenOf(actor))));
  const far = spell.system.reach === "ranged" && distance > TOUCH_METERS;
  const subject: Question = { actor, spell, best: "chance", wants: far ? { rangeMeters: distance } : {} };
  const title = t("Advisor.title", { name: spell.name });
  const app = new PanelWindow({
    id: "advisor",
    title,
    width: 680,
    subject,
    actor,
    panels: [panel],
    watch: ["updateSetting"],
  });
  await app.open();
}
