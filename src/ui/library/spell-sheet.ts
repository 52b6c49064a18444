import { updatePaths } from "../../foundry/documents.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { CHARACTERISTICS } from "../../rules/core/characteristics.ts";
import { isWholeBetween } from "../../rules/core/numbers.ts";
import { effectTraits } from "../../rules/effects/kinds.ts";
import { POINT_LIMIT } from "../../rules/magic/cast-plan.ts";
import { leastIntensity, REACHES, SPELL_LISTS } from "../../rules/temple/temple-spell.ts";
import { TEMPLES } from "../../rules/temple/temples.ts";
import { startCast } from "../cast/cast-dialog.ts";
import { effectsAt } from "../effects/effect-words.ts";
import { itemEffectsEditor } from "../effects/effects-editor.ts";
import { traitWords } from "../effects/spell-traits.ts";
import { type Summary, effectsSentence, summaryPanel } from "../item/summary-panel.ts";
import { valueOf } from "../kit/field-values.ts";
import { fieldFor, namesIn, type FieldView } from "../kit/fields.ts";
import { distanceText, percent } from "../kit/figures.ts";
import { type Panel, whileEditing } from "../kit/panel.ts";
import { sourcePanel } from "./source-panel.ts";
import { teachersText, originText } from "./spell-words.ts";

type Spell = Item & Item.OfType<"spell">;

const chosenIntensity = new WeakMap<Spell, number>();

function rowAt({ system }: Spell, intensity: number): { intensity: number; lines: string[] } {
  const area = system.areaPerIntensity * intensity;
  const lines = effectsAt(system, intensity);
  return { intensity, lines: area ? [...lines, t("SpellSheet.area", { radius: distanceText(area) })] : lines };
}

/** Every Intensity at which it gains an effect, or else a spread of them. Those that change nothing are left out. */
function ladderOf(spell: Spell): ReturnType<typeof rowAt>[] {
  const least = leastIntensity(spell.system);
  const rungs = spell.system.effects.map(({ from }) => from).filter((from) => from > least);
  const rows = [...new Set([least, ...(rungs.length > 0 ? rungs : [least * 2, least * 3, least * 4])])]
    .sort((a, b) => a - b)
    .map((intensity) => rowAt(spell, intensity));
  return rows.filter(({ lines }, at) => lines.join() !== rows[at - 1]?.lines.join());
}

/** Paragraphs inside a secret section are not looked at. */
function firstSentenceOf(html: string): string {
  const text = new DOMParser().parseFromString(html, "text/html").querySelector("body > p")?.textContent ?? "";
  const [first] = new Intl.Segmenter(game.i18n.lang, { granularity: "sentence" }).segment(text);
  return first?.segment.trim() ?? "";
}

const MOST_LEADING_EFFECTS = 2;

/** A note for the GM is worded as a question, so a spell that has one is better told by its description. */
function whatItDoes(spell: Spell): Summary["sentences"] {
  const { effects, description } = spell.system;
  const described = effects.some((effect) => effectTraits(effect).forGm) && firstSentenceOf(description);
  if (described) return [described];
  const first = ladderOf(spell).find(({ lines }) => lines.length > 0);
  if (!first) return [t("Summary.gmJudges")];
  return [
    effectsSentence("spell", first.lines.slice(0, MOST_LEADING_EFFECTS), { cost: first.intensity }),
    effectsSentence("more", first.lines.slice(MOST_LEADING_EFFECTS)),
  ];
}

function spellSummary(spell: Spell): Summary {
  const { actor, system } = spell;
  const cost = leastIntensity(system);
  return {
    sentences: [...whatItDoes(spell), t("Summary.taughtBy", { temples: teachersText(system) })],
    figures: [
      [t("Summary.leastCost"), t("Unit.mp", { value: cost })],
      [t("Summary.skill"), !!actor && percent(system.skill)],
      [t("Summary.reach"), nameIn("SpellSheet.reaches", system.reach)],
      [t("Field.resistedBy"), nameIn("Stat", system.resistedBy)],
    ],
    tags: [...traitWords({ ...system, reach: "ranged", resistedBy: "" }), originText(system)],
  };
}

const ladderPanel: Panel<Spell> = {
  template: "library/spell-ladder",
  mode: "reading",
  visible: (spell) => ladderOf(spell).length > 1,
  view: (spell) => ({ rows: ladderOf(spell) }),
};

/** What the spell does at an Intensity of the user's choice, as its effects are edited. */
const previewPanel: Panel<Spell> = {
  template: "library/spell-preview",
  visible: ({ system }) => system.effects.length > 0,
  view(spell) {
    const min = leastIntensity(spell.system);
    return { ...rowAt(spell, Math.max(min, chosenIntensity.get(spell) ?? 0)), min, max: POINT_LIMIT };
  },
  inputs: {
    intensity(spell, field) {
      const value = valueOf(field);
      if (isWholeBetween(value, 1, POINT_LIMIT)) chosenIntensity.set(spell, value);
    },
  },
};

function castingFields(spell: Spell): FieldView[] {
  const field = (path: string, labels?: Record<string, string>): FieldView => fieldFor(spell, path, labels);
  const stats = namesIn("Stat", CHARACTERISTICS);
  const attackValues = { "": t("SpellSheet.usualAttack"), intensity: t("Skill.intensity"), ...stats };
  return [
    ...(spell.actor ? [field("skill")] : []),
    field("basicCost"),
    field("list", namesIn("Library.list", SPELL_LISTS)),
    field("reach", namesIn("SpellSheet.reaches", REACHES)),
    field("areaPerIntensity"),
    field("ritualMinutes"),
    field("resistedBy", { "": t("SpellSheet.unresisted"), ...stats }),
    ...(spell.system.resistedBy ? [field("attackWith", attackValues)] : []),
    field("instant"),
  ];
}

const castingPanel: Panel<Spell> = {
  template: "library/spell-casting",
  view: (spell) => ({
    fields: castingFields(spell),
    temples:
      spell.system.list !== "universal" &&
      TEMPLES.map((id) => ({
        type: "checkbox",
        change: "temples",
        key: id,
        label: nameIn("Temple", id),
        value: spell.system.temples.includes(id),
      })),
  }),
  changes: {
    temples(spell, field) {
      const ticked = field.closest("fieldset")?.querySelectorAll<HTMLElement>("input:checked") ?? [];
      return updatePaths(spell, { "system.temples": [...ticked].map((box) => box.dataset.key) });
    },
  },
};

const CAST = { label: () => t("Summary.cast"), start: startCast };

export const SPELL_PANELS: Panel<Spell>[] = [
  summaryPanel(spellSummary, CAST),
  ladderPanel,
  sourcePanel,
  ...whileEditing([previewPanel, castingPanel, itemEffectsEditor<Spell>()]),
];
