import type { TempleSpell } from "../../rules/temple/temple-spell.ts";
import { paragraphs } from "../pack-entry.ts";
import { OUR_CHANGE_SPELLS } from "./ours-change.ts";
import { OUR_STABILITY_SPELLS } from "./ours-stability.ts";
import { OUR_UNIVERSAL_SPELLS } from "./ours-universal.ts";
import { packedSpell, type PackedSpell, type WrittenSpell, writtenBy } from "./written-spell.ts";

const CREDIT = "<em>This spell is our own, not Sandy Petersen's.</em>";

function ourSpell(source: WrittenSpell, list: TempleSpell["list"]): PackedSpell {
  const effects = writtenBy("ours", source.effects);
  return packedSpell({ ...source, list, effects, description: paragraphs(source.description ?? "", CREDIT) }, "ours");
}

export const OUR_SPELLS: PackedSpell[] = [
  ...OUR_UNIVERSAL_SPELLS.map((source) => ourSpell(source, "universal")),
  ...[...OUR_STABILITY_SPELLS, ...OUR_CHANGE_SPELLS].map((source) => ourSpell(source, "temple")),
];
