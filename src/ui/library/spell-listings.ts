import { recipeOf, runesHeldBy } from "../../data/sorcery/sorcerer.ts";
import { listOf, nameIn, t } from "../../foundry/words.ts";
import { spellKey } from "../../play/actor/item-copies.ts";
import { catalogue } from "../../play/library/catalogue.ts";
import { slug } from "../../rules/core/slug.ts";
import { effectTraits } from "../../rules/effects/kinds.ts";
import { playsItself } from "../../rules/effects/spell-effect.ts";
import { follows } from "../../rules/magic/magic-points.ts";
import { supportedSplits } from "../../rules/sorcery/least-split.ts";
import { ANY_FORM, fillsAnyForm, type Recipe } from "../../rules/sorcery/recipe.ts";
import { hasRune } from "../../rules/sorcery/runes.ts";
import { totalPoints, withPoints, mainUse, type Split } from "../../rules/sorcery/split.ts";
import { leastIntensity, teaches } from "../../rules/temple/temple-spell.ts";
import { subjectName, kindName, effectsAt } from "../effects/effect-words.ts";
import { traitWords } from "../effects/spell-traits.ts";
import { originText, teachersText } from "./spell-words.ts";

/** A spell of either tradition, as the browser lists and filters it. */
export interface Listing {
  item: Item;
  tradition: "temple" | "rune";
  /** The fewest MP that it can be cast with. */
  cost: number;
  automated: boolean;
  origin: string;
  /** Its temples or its runes. */
  source: string;
  summary: string;
  /** What a search looks in. */
  haystack: string;
  taughtBy(temple: string): boolean;
  learnableBy(actor: Actor): boolean;
}

export interface PackedSpells {
  temple: Item.OfType<"spell">[];
  rune: Item.OfType<"runeSpell">[];
}

function templeListing(item: Item.OfType<"spell">): Listing {
  const { system } = item;
  const cost = leastIntensity(system);
  const summary = [...effectsAt(system, cost).slice(0, 1), ...traitWords(system)].join(" · ");
  const temples = system.temples.map((id) => nameIn("Temple", id));
  return {
    item,
    tradition: "temple",
    cost,
    automated: playsItself(system.effects),
    origin: originText(system),
    source: teachersText(system),
    summary,
    haystack: [item.name, summary, ...temples].map(slug).join(" "),
    taughtBy: (temple) => teaches(temple, system),
    learnableBy: ({ system: actor, itemTypes }) =>
      follows(actor.tradition, "temple") &&
      teaches(actor.temple, system) &&
      cost <= actor.effectiveBonus &&
      !itemTypes.spell.some((known) => spellKey(known) === spellKey(item)),
  };
}

function leastPoints(recipe: Recipe): number {
  const onePointEach = recipe.runes.reduce<Split>((split, rune) => withPoints(split, rune, mainUse(rune), 1), {});
  return totalPoints(supportedSplits(recipe, onePointEach, 0, {})[0] ?? onePointEach);
}

function hasRunesOf(actor: Actor, recipe: Recipe): boolean {
  const held = runesHeldBy(actor);
  const hasForm = Object.keys(held).some((rune) => hasRune(held, rune) && fillsAnyForm(recipe, rune));
  return recipe.runes.every((rune) => (rune === ANY_FORM ? hasForm : hasRune(held, rune)));
}

function runeListing(item: Item.OfType<"runeSpell">): Listing {
  const recipe = recipeOf(item);
  const runes = recipe.runes.map((rune) => nameIn("Rune", rune));
  const kinds = [
    ...new Set(
      recipe.effects.map((effect) => (effectTraits(effect).shakenOff ? subjectName(effect) : kindName(effect.kind))),
    ),
  ];
  return {
    item,
    tradition: "rune",
    cost: leastPoints(recipe),
    automated: recipe.effects.length > 0 || recipe.kind === "wall",
    origin: t(`Library.origin.${item.system.origin}`),
    source: listOf(runes),
    summary: kinds.join(" · "),
    haystack: [item.name, ...runes, ...kinds].map(slug).join(" "),
    taughtBy: () => false,
    learnableBy: (actor) =>
      follows(actor.system.tradition, "rune") &&
      hasRunesOf(actor, recipe) &&
      !actor.itemTypes.runeSpell.some((known) => spellKey(known) === spellKey(item)),
  };
}

export function allListings({ temple, rune }: PackedSpells): Listing[] {
  const recipes = [...catalogue("runeSpell", rune, spellKey).values()].filter(({ system }) => system.approved);
  return [...[...catalogue("spell", temple, spellKey).values()].map(templeListing), ...recipes.map(runeListing)].sort(
    (a, b) => a.item.name.localeCompare(b.item.name, game.i18n.lang),
  );
}
