import words from "../../../lang/en/sorcery-rules.json" with { type: "json" };
import { packId } from "../../foundry/packs.ts";
import { iconPath } from "../../foundry/system.ts";
import { RUNE_CLASSES, runeClass, RUNES } from "../../rules/sorcery/runes.ts";
import { packFolder, paragraphs, type PackEntry } from "../pack-entry.ts";
import { RUNE_ASPECTS } from "../runes.ts";

const PACK = "runes";
const NAMES: Record<string, string> = words.TR.Rune;

export const folders: PackEntry[] = RUNE_CLASSES.map((id) => packFolder(PACK, words.TR.RuneClass[id]));

export default RUNES.map((rune) => ({
  _id: packId(PACK, rune),
  name: NAMES[rune] ?? rune,
  type: "rune",
  img: iconPath(rune),
  folder: packFolder(PACK, words.TR.RuneClass[runeClass(rune)])._id,
  system: { rune, description: paragraphs(RUNE_ASPECTS[rune] ?? "") },
}));
