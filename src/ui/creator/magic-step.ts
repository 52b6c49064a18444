import { iconPath } from "../../foundry/system.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { STARTING_RUNES } from "../../rules/campaign/creation/sorcerer.ts";
import { ELEMENTS, FORMS, isElement } from "../../rules/sorcery/runes.ts";
import { bonusCeiling, effectiveMagicBonus } from "../../rules/temple/magic-bonus.ts";
import { teaches } from "../../rules/temple/temple-spell.ts";
import { dataOf } from "../kit/actions.ts";
import { namesIn } from "../kit/fields.ts";
import type { CreationSession } from "./creation-session.ts";
import { choice, listEntry, numberEntry, stepPanel } from "./entries.ts";

function powTiles({ review: { pow, stats } }: CreationSession): object[] {
  return [
    { label: t("Creator.powLeft"), value: pow.total - pow.spent, hint: t("Creator.of", { total: pow.total }) },
    { label: t("Creator.finalPow"), value: stats.pow },
  ];
}

async function read({ library }: CreationSession, control: HTMLElement): Promise<void> {
  const listed = [...library.spells, ...library.recipes].find(({ item }) => item.uuid === dataOf(control, "uuid"));
  await listed?.item.sheet?.render(true);
}

export const spellsStep = stepPanel("skills", {
  template: "creator/spells",
  actions: { read },
  visible: ({ draft }) => draft.path === "temple",
  view(session) {
    const { draft, library, review } = session;
    const { int, pow } = review.stats;
    const bonus = effectiveMagicBonus(review.calling.earnedBonus, int, pow);
    const offered = library.spells.filter((spell) => teaches(draft.temple, spell) || draft.spells.includes(spell.key));
    const hintOf = ({ basicCost, automated }: (typeof offered)[number]): string =>
      t(automated ? "Creator.spellCost" : "Creator.plainSpellCost", { cost: basicCost });
    return {
      tiles: [
        ...powTiles(session),
        { label: t("Creator.bonus"), value: bonus, hint: t("Creator.ceiling", { ceiling: bonusCeiling(int, pow) }) },
      ],
      remarks: session.remarksOn("spells"),
      spells: offered
        .toSorted((a, b) => Number(b.automated) - Number(a.automated) || a.basicCost - b.basicCost)
        .map((spell) => choice(session, "spells", spell, hintOf(spell))),
    };
  },
});

export const runesStep = stepPanel("skills", {
  template: "creator/runes",
  actions: { read },
  visible: ({ draft }) => draft.path === "rune",
  view(session) {
    const { draft, library, review } = session;
    const levelOf = (id: string): number => review.calling.runes[id]?.level ?? 0;
    const offered = library.recipes.filter(({ key, runes }) => {
      const elements = runes.filter(isElement);
      return draft.recipes.includes(key) || elements.every(levelOf);
    });
    return {
      tiles: powTiles(session),
      birthright: [
        listEntry(session, "element", t("Creator.element"), namesIn("Rune", ["", ...ELEMENTS])),
        listEntry(session, "form", t("Creator.form"), namesIn("Rune", FORMS)),
      ],
      remarks: session.remarksOn("levels"),
      runes: STARTING_RUNES.map((id) => {
        const level = levelOf(id);
        return numberEntry(session, `levels.${id}`, nameIn("Rune", id), {
          hint: level ? t("Creator.level", { level }) : "",
          placeholder: "0",
          img: iconPath(id),
        });
      }),
      recipeRemarks: session.remarksOn("recipes"),
      recipes: offered.map((recipe) =>
        choice(session, "recipes", recipe, recipe.runes.map((id) => nameIn("Rune", id)).join(" + ")),
      ),
    };
  },
});
