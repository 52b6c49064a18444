import { houseRules } from "../../data/settings.ts";
import { recipeOf, runeCasterOf, runeItem } from "../../data/sorcery/sorcerer.ts";
import { actorAt } from "../../foundry/documents.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { follows } from "../../rules/magic/magic-points.ts";
import { firstSplit, splitForTargets, type RecipeCast } from "../../rules/sorcery/first-split.ts";
import { planRuneCast } from "../../rules/sorcery/plan-rune-cast.ts";
import { runeSlots, type Split } from "../../rules/sorcery/split.ts";
import type { Situation, SpellType } from "./spell-type.ts";

type RuneSpell = Item & Item.OfType<"runeSpell">;

function castOf(spell: RuneSpell, caster: Actor, situation: Situation): RecipeCast {
  const targets = situation.targets.map(({ actor, distance, adjacent }) => ({
    distance,
    adjacent,
    form: actorAt(actor)?.system.form,
  }));
  return { ...situation, targets, caster: runeCasterOf(caster), spell: recipeOf(spell) };
}

export const runeSpellType: SpellType<RuneSpell> = {
  source: "rune",

  pointFields(spell, caster) {
    const { runes } = runeCasterOf(caster);
    return runeSlots(spell.system, runes).flatMap(({ rune, optional, uses }) =>
      uses.map((use, index) => ({
        path: `${rune}.${use}`,
        source: rune,
        label: t("Cast.runeUse", { rune: nameIn("Rune", rune), use: t(`Use.${use}`) }),
        hint: t("Cast.runeHint", { level: runes[rune]?.level ?? 0, skill: runes[rune]?.skill ?? 0 }),
        min: index === 0 && uses.length === 1 && !optional ? 1 : 0,
      })),
    );
  },

  opening(spell, caster, situation, last) {
    const cast = castOf(spell, caster, situation);
    if (!last) return firstSplit(cast, houseRules());
    // The recipe may have been edited since, and no field would then show the stale points.
    const slots = runeSlots(cast.spell, cast.caster.runes);
    const kept = slots.map(
      ({ rune, uses }) =>
        [rune, Object.fromEntries(uses.map((use) => [use, (last as Split)[rune]?.[use] ?? 0]))] as const,
    );
    const split = Object.fromEntries(kept.filter(([, uses]) => Object.values(uses).some(Boolean)));
    return splitForTargets(cast, split, houseRules());
  },

  unaimed(_spell, choices, { targets }) {
    if (targets.every(({ distance }) => distance === null)) return choices;
    const isOnlyRange = ({ range, ...others }: Split[string]): boolean =>
      !!range && !Object.values(others).some(Boolean);
    return Object.fromEntries(
      Object.entries(choices as Split).map(([rune, uses]) => [rune, isOnlyRange(uses) ? uses : { ...uses, range: 0 }]),
    );
  },

  plan(spell, caster, choices, situation) {
    const plan = planRuneCast({ ...castOf(spell, caster, situation), choices: choices as Split }, houseRules());
    if (!follows(caster.system.tradition, "rune")) plan.refusals = [{ code: "notOfTradition.rune" }];
    const unapproved = recipeOf(spell).approved === false;
    return {
      ...plan,
      ...(unapproved && { unapproved }),
      effects: plan.sorcery.recipe.effects,
      aim: spell.system.reach === "self" ? "self" : "target",
    };
  },

  async tick(_spell, caster, { sorcery }, cup) {
    const runes = Object.keys(sorcery?.split ?? {});
    return runeItem(caster, runes[(await cup.die(runes.length)) - 1] ?? "")?.id ?? "";
  },
};
