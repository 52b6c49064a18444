import { recipeOf, runeId } from "../../data/sorcery/sorcerer.ts";
import { isEditable, updatePaths } from "../../foundry/documents.ts";
import { word } from "../../foundry/note-words.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { requireGm } from "../../play/engine/ownership.ts";
import { startStudying } from "../../play/sorcery/inventing.ts";
import { checkRecipe } from "../../rules/sorcery/check-recipe.ts";
import type { Recipe } from "../../rules/sorcery/recipe.ts";
import { isElement, oppositeOf, runeClass } from "../../rules/sorcery/runes.ts";
import { usesOf } from "../../rules/sorcery/split.ts";
import { startCast } from "../cast/cast-dialog.ts";
import { type Summary, summaryPanel } from "../item/summary-panel.ts";
import { fieldFor } from "../kit/fields.ts";
import { percent } from "../kit/figures.ts";
import type { Panel } from "../kit/panel.ts";
import { recipeSummary } from "./recipe-view.ts";
import { standingTags } from "./rune-view.ts";
import { openWorkbench } from "./tools.ts";

type RuneItem = Item.OfType<"rune">;

function runeSummary(item: RuneItem): Summary {
  const rune = runeId(item);
  const opposite = oppositeOf(rune);
  return {
    sentences: [t(`Summary.rune.${runeClass(rune)}`)],
    figures: item.actor
      ? [
          [t("Summary.level"), String(item.system.level)],
          [t("Summary.skill"), percent(item.system.skill)],
        ]
      : [],
    tags: [!!opposite && t("Sorcery.opposes", { name: nameIn("Rune", opposite) })],
  };
}

const usesPanel: Panel<RuneItem> = {
  template: "sorcery/rune-item",
  view: (item) => ({ uses: usesOf(runeId(item)).map((use) => ({ name: t(`Use.${use}`), hint: t(`UseHint.${use}`) })) }),
};

/** The fields that an item has only on somebody's sheet. */
function ownersFields(...paths: string[]): Panel<Item> {
  return {
    template: "kit/fields",
    mode: "editing",
    visible: (item) => !!item.actor,
    view: (item) => ({ fields: paths.map((path) => fieldFor(item, path)) }),
  };
}

export const RUNE_PANELS: Panel<RuneItem>[] = [
  summaryPanel(runeSummary),
  ownersFields("level", "skill", "floor", "ticked"),
  usesPanel,
];

/** What one of the text's own kinds of spell does. An invention has only its effects to go by. */
function purposeOf({ kind, runes, cold }: Recipe): string | false {
  const element = nameIn("Rune", runes.find(isElement) ?? "");
  return kind !== "custom" && t(`Summary.recipe.${kind === "wall" && cold ? "coldWall" : kind}`, { element });
}

const recipePanel: Panel<Item.OfType<"runeSpell">> = {
  template: "sorcery/recipe-item",
  view(item) {
    const recipe = recipeOf(item);
    const { refusals, warnings } = checkRecipe(recipe);
    const editable = isEditable(item);
    return {
      ...recipeSummary(recipe, item.actor),
      purpose: purposeOf(recipe),
      origin: t(`Sorcery.origin.${item.system.origin}`),
      tags: standingTags(item),
      refusals: refusals.map(word),
      warnings: warnings.map(word),
      mayCast: editable && !!item.actor,
      editable,
      mayApprove: editable && game.user.isGM && !recipe.approved,
      mayStudy: editable && item.actor?.type === "character" && !recipe.researched,
    };
  },
  actions: {
    use: (item, _control, event) => startCast(item, event.shiftKey),
    edit: (item) => openWorkbench(item.actor, item),
    copy: (item) => openWorkbench(item.actor, item, true),
    research: (item) => startStudying(item, "research"),
    lesson: (item) => startStudying(item, "lesson"),
    approve(item) {
      requireGm();
      return updatePaths(item, { "system.approved": true });
    },
  },
};

export const RECIPE_PANELS: Panel<Item.OfType<"runeSpell">>[] = [recipePanel, ownersFields("researched", "focus")];
