import { t } from "../../foundry/words.ts";
import { packedItems } from "../../play/library/catalogue.ts";
import { importSpells, planSpellImport, type SpellImport } from "../../play/library/import-spells.ts";
import { parseSpellList, type ParsedSpell } from "../../rules/text/index.ts";
import { traitWords } from "../effects/spell-traits.ts";
import { openImporter, type PreviewRow } from "./importer.ts";
import { effectsAt, teachersText } from "./spell-words.ts";

function previewOf({ name, img, status, definition }: SpellImport, pasted?: ParsedSpell): PreviewRow {
  const { basicCost } = definition;
  const rungs = pasted?.ladder.map(({ intensity }) => intensity).join(", ");
  const does = rungs ? t("Import.spells.ladder", { rungs }) : effectsAt(definition, basicCost).join("; ");
  return {
    name,
    img,
    status,
    lines: [
      [t("Magic.from", { cost: basicCost }), teachersText(definition), ...traitWords(definition)].join(" · "),
      pasted?.text ? does || t("Import.spells.textOnly") : t("Import.spells.indexOnly"),
    ],
  };
}

export async function openSpellImporter(): Promise<void> {
  const packed = await packedItems("spell");
  await openImporter<ParsedSpell>({
    kind: "spells",
    parse(text) {
      const { spells, skipped } = parseSpellList(text);
      return { found: spells, skipped };
    },
    preview: (spells) => planSpellImport(spells, packed).map((plan, at) => previewOf(plan, spells[at])),
    run: (spells) => importSpells(spells, packed),
  });
}
