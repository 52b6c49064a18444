import { Refusal } from "../../foundry/refusal.ts";
import { t, nameIn } from "../../foundry/words.ts";
import { packedItems } from "../../play/library/catalogue.ts";
import { type PastedSpell, type SpellImport, planSpellImport, importSpells } from "../../play/library/import-spells.ts";
import { CHARACTERISTICS } from "../../rules/core/characteristics.ts";
import { slug } from "../../rules/core/slug.ts";
import { parseAmount, type SpellEffect } from "../../rules/effects/spell-effect.ts";
import { POINT_LIMIT } from "../../rules/magic/cast-plan.ts";
import { SPELL_LISTS, REACHES } from "../../rules/temple/temple-spell.ts";
import { TEMPLES } from "../../rules/temple/temples.ts";
import { parseSpellList } from "../../rules/text/parse-spell-list.ts";
import { effectsAt } from "../effects/effect-words.ts";
import { traitWords } from "../effects/spell-traits.ts";
import { namesIn, type FieldView, selectField } from "../kit/fields.ts";
import type { PreviewRow, Correction } from "./import-preview.ts";
import { openImporter } from "./importer.ts";
import { teachersText } from "./spell-words.ts";

/** What a roll in an entry can be read as. */
const PROSE_KINDS = ["damage", "ongoingDamage", "healing", "note"] as const;

function linesOf({ spell }: PastedSpell, { definition, standIn }: SpellImport): string[] {
  const { basicCost } = definition;
  const rungs = spell.ladder.map(({ intensity }) => intensity).join(", ");
  const does = rungs ? t("Import.spells.ladder", { rungs }) : effectsAt(definition, basicCost).join("; ");
  return [
    [t("Magic.from", { cost: basicCost }), teachersText(definition), ...traitWords(definition)].join(" · "),
    spell.text ? does || t("Import.spells.textOnly") : t("Import.spells.indexOnly"),
    ...(standIn ? [t(`Import.spells.standIn.${standIn}`)] : []),
  ];
}

function fieldsOf(
  { spell, name = spell.name }: PastedSpell,
  { definition }: SpellImport,
): ReturnType<PreviewRow["fields"]> {
  const list = (key: "list" | "reach" | "resistedBy", labels: Record<string, string>): Correction =>
    selectField(key, t(`Field.${key}`), labels, definition[key]);
  const box = (key: string, label: string, value: boolean): Correction => ({ type: "checkbox", key, label, value });
  const rolls = spell.effects.flatMap(({ kind, amount }, at): Correction[] => {
    const roll: Correction = { type: "text", key: `amount.${at}`, label: t("Import.spells.roll"), value: amount };
    return amount
      ? [roll, selectField(`kind.${at}`, t("Import.spells.rollIs"), namesIn("EffectKind", PROSE_KINDS), kind)]
      : [];
  });
  const temples = TEMPLES.map((id) => box(`temples.${id}`, nameIn("Temple", id), definition.temples.includes(id)));
  return [
    {
      name,
      fields: [
        { type: "text", key: "name", label: t("Field.name"), value: name },
        {
          type: "number",
          key: "basicCost",
          label: t("Field.basicCost"),
          value: definition.basicCost,
          min: 1,
          max: POINT_LIMIT,
          step: 1,
          required: true,
        },
        list("list", namesIn("Library.list", SPELL_LISTS)),
        list("reach", namesIn("SpellSheet.reaches", REACHES)),
        list("resistedBy", { "": t("SpellSheet.unresisted"), ...namesIn("Stat", CHARACTERISTICS) }),
        box("instant", t("Field.instant"), definition.instant),
        ...rolls,
      ],
    },
    ...(definition.list === "universal" ? [] : [{ name: t("SpellSheet.temples"), fields: temples }]),
  ];
}

export async function openSpellImporter(): Promise<void> {
  const packed = await packedItems("spell");

  function correct(pasted: PastedSpell, key: string, value: FieldView["value"]): void {
    const [field = "", part = ""] = key.split(".");
    const effect = pasted.spell.effects[Number(part)];
    if (field === "name") {
      if (!slug(String(value))) throw new Refusal({ code: "blankField", field: "name" });
      pasted.name = String(value).trim();
    } else if (effect && field === "amount") {
      if (!value || !parseAmount(String(value), 1)) throw new Refusal({ code: "importBadDice", text: String(value) });
      effect.amount = String(value);
    } else if (effect && field === "kind") effect.kind = value as SpellEffect["kind"];
    else {
      const others = planSpellImport([pasted], packed)[0]?.definition.temples.filter((id) => id !== part) ?? [];
      pasted.corrections = {
        ...pasted.corrections,
        [field]: field === "temples" ? [...others, ...(value ? [part] : [])] : value,
      };
    }
  }

  await openImporter<PastedSpell>({
    kind: "spells",
    parse(text) {
      const { spells, ...rest } = parseSpellList(text);
      return { found: spells.map((spell) => ({ spell })), ...rest };
    },
    identity: ({ spell }) => `${spell.name}\n${spell.text}`,
    preview: (spells) =>
      planSpellImport(spells, packed).map((plan, at) => {
        const pasted = spells[at] as PastedSpell;
        const { name, img, status } = plan;
        return {
          name,
          img,
          status,
          lines: linesOf(pasted, plan),
          guesses: [],
          choices: [],
          fields: () => fieldsOf(pasted, plan),
        };
      }),
    correct,
    run: (spells) => importSpells(spells, packed),
  });
}
