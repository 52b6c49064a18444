import { recipeOf } from "../../data/sorcery/sorcerer.ts";
import { t } from "../../foundry/words.ts";
import { scalesOf } from "../../rules/sorcery/check-recipe.ts";
import { withEffects } from "../../rules/sorcery/drafting.ts";
import { bareRecipe, standardRecipe } from "../../rules/sorcery/recipe.ts";
import { effectsEditor } from "../effects/effects-editor.ts";
import { namesIn } from "../kit/fields.ts";
import { ACTOR_CHANGES, PanelWindow } from "../kit/panel-window.ts";
import { dropOnBench, runeTray } from "./bench-runes.ts";
import { traitsPanel } from "./bench-traits.ts";
import { verdictPanel } from "./bench-verdict.ts";
import type { Bench } from "./bench.ts";

const effectsPanel = effectsEditor<Bench>({
  read: ({ recipe }) => recipe.effects,
  write(bench, effects) {
    bench.recipe = withEffects(bench.recipe, effects);
    return bench.redraw();
  },
  scales: ({ recipe }) => namesIn("Rune", scalesOf(recipe)),
});

/** Opens on a blank recipe, or on a spell: to change it, or with `asCopy` to start a new one from it. */
export async function openBench(actor: Actor | null, from?: Item.OfType<"runeSpell">, asCopy = false): Promise<void> {
  const bench: Bench = {
    actor,
    spell: from && !asCopy ? from : null,
    name: from && asCopy ? t("Workbench.copyOf", { name: from.name }) : (from?.name ?? ""),
    recipe: from ? bareRecipe(recipeOf(from)) : standardRecipe("custom"),
    redraw: () => app.redraw(),
    close: () => app.close(),
  };
  const app: PanelWindow<Bench> = new PanelWindow({
    id: "workbench",
    title: actor ? t("Workbench.titleFor", { name: actor.name }) : t("Workbench.title"),
    width: 900,
    height: 680,
    subject: bench,
    panels: [runeTray, traitsPanel, effectsPanel, verdictPanel],
    watch: ACTOR_CHANGES,
  });
  await app.open();
  app.element.addEventListener("dragover", (event) => event.preventDefault());
  app.element.addEventListener("drop", (event) => void dropOnBench(bench, event));
}
