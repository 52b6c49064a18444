import { runeItem } from "../../data/sorcery/sorcerer.ts";
import { iconPath } from "../../foundry/system.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { runesOf, type Recipe } from "../../rules/sorcery/recipe.ts";
import { RUNES } from "../../rules/sorcery/runes.ts";

export interface RuneView {
  rune: string;
  name: string;
  img: string;
}

export function runeView(rune: string, actor?: Actor | null): RuneView {
  const own = actor && !RUNES.includes(rune) ? runeItem(actor, rune)?.img : null;
  return { rune, name: nameIn("Rune", rune), img: own ?? iconPath(RUNES.includes(rune) ? rune : "rune") };
}

/** What the `tr-formula` partial draws: a recipe's runes in a row. */
export function formulaView(
  recipe: Pick<Recipe, "runes" | "optional">,
  actor?: Actor | null,
): (RuneView & { optional: boolean })[] {
  return runesOf(recipe).map((rune) => {
    const view = runeView(rune, actor);
    const optional = !recipe.runes.includes(rune);
    return { ...view, optional, name: optional ? t("Sorcery.optionalRune", { name: view.name }) : view.name };
  });
}

/** What a sorcerer still lacks for a spell, as short tags. */
export function standingTags({ system }: Item.OfType<"runeSpell">): string[] {
  return (["approved", "researched", "focus"] as const)
    .filter((need) => !system[need])
    .map((need) => t(`Sorcery.lacks.${need}`));
}
