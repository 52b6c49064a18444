import { iconPath } from "../../foundry/system.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { catalogue, packedItems } from "../../play/library/catalogue.ts";
import { importNpcs, likelyBodyPlan, planNpcImport, type PastedNpc } from "../../play/library/import-npcs.ts";
import type { ImportStatus } from "../../play/library/imported.ts";
import { BODY_PLAN_IDS } from "../../rules/combat/body-plans.ts";
import { isOneOf } from "../../rules/core/numbers.ts";
import { slug } from "../../rules/core/slug.ts";
import { BODY_ICONS } from "../../rules/text/body-icons.ts";
import { parseStatBlocks } from "../../rules/text/index.ts";
import { namesIn, optionsOf } from "../kit/fields.ts";
import { percent } from "../kit/figures.ts";
import { openImporter, type PreviewRow } from "./importer.ts";

function previewOf({ block, bodyPlan }: PastedNpc, status: ImportStatus): PreviewRow {
  const stats = Object.entries(block.characteristics).map(([id, value]) => `${nameIn("Stat", id)} ${value}`);
  const chances = [
    ...block.weapons.map(({ name, attack, parry, damage }) =>
      `${name} ${percent(attack ?? parry ?? 0)} ${damage}`.trim(),
    ),
    ...block.skills.map(({ name, value }) => `${name} ${percent(value)}`),
  ];
  const options = optionsOf(namesIn("BodyPlan", BODY_PLAN_IDS), bodyPlan);
  return {
    name: block.name,
    img: iconPath(BODY_ICONS[bodyPlan]),
    status,
    lines: [
      [...stats, t("Import.npcs.body", { hp: block.hitPoints, ap: block.armorPoints })].join(" · "),
      chances.join(" · ") || t("Import.npcs.unarmed"),
    ],
    choice: { type: "select", change: "choose", label: t("Import.npcs.bodyPlan"), value: bodyPlan, options },
  };
}

export async function openNpcImporter(): Promise<void> {
  const weapons = catalogue("weapon", await packedItems("weapon"), ({ name }) => slug(name));
  await openImporter<PastedNpc>({
    kind: "npcs",
    parse(text) {
      const { actors, skipped } = parseStatBlocks(text);
      return { found: actors.map((block) => ({ block, bodyPlan: likelyBodyPlan(block) })), skipped };
    },
    preview: (npcs) => npcs.map((npc) => previewOf(npc, planNpcImport(npc, weapons).status)),
    choose(npc, value) {
      if (isOneOf(BODY_PLAN_IDS, value)) npc.bodyPlan = value;
    },
    run: (npcs) => importNpcs(npcs, weapons),
  });
}
