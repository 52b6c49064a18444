import type { TempleSpell } from "../../rules/temple/temple-spell.ts";
import { paragraphs } from "../pack-entry.ts";
import { PETERSEN_FACTS } from "./petersen-facts.ts";
import { type IndexRow, UNIVERSAL_INDEX, COMMON_INDEX, TEMPLE_INDEX } from "./petersen-index.ts";
import { COMMON_STAND_INS } from "./stand-ins-common.ts";
import { TEMPLE_STAND_INS } from "./stand-ins-temple.ts";
import { UNIVERSAL_STAND_INS } from "./stand-ins-universal.ts";
import { type SpellDetails, type PackedSpell, writtenBy, packedSpell } from "./written-spell.ts";

const STAND_INS: SpellDetails = { ...UNIVERSAL_STAND_INS, ...COMMON_STAND_INS, ...TEMPLE_STAND_INS };

/** His facts come first, and a stand-in only fills what they leave open. */
function petersenSpell({ moreTemples, ...row }: IndexRow, list: TempleSpell["list"]): PackedSpell {
  const [facts, standIn] = [PETERSEN_FACTS[row.name], STAND_INS[row.name]];
  const description = paragraphs(
    facts?.description ?? "",
    standIn ? `<strong>Our stand-in:</strong> ${standIn.description}` : "",
    standIn
      ? "<em>Sandy Petersen's full effect isn't known here, and the stand-in is not his. The GM can import their own copy of his text.</em>"
      : "<em>Only Sandy Petersen's bare figures are here. The GM can import their own copy of his text.</em>",
    moreTemples ? "At least one more temple teaches it." : "",
  );
  const effects = [...writtenBy("petersen", facts?.effects), ...writtenBy("ours", standIn?.effects)];
  return packedSpell({ ...standIn, ...row, ...facts, list, effects, description }, "petersen");
}

export const PETERSEN_SPELLS: PackedSpell[] = [
  ...UNIVERSAL_INDEX.map((row) => petersenSpell(row, "universal")),
  ...COMMON_INDEX.map((row) => petersenSpell(row, "common")),
  ...TEMPLE_INDEX.map((row) => petersenSpell(row, "temple")),
];
