import { packId } from "../../foundry/packs.ts";
import { iconPath, SYSTEM_ID } from "../../foundry/system.ts";
import { combatFumbleRows, FUMBLE_ROWS, type FumbleRow } from "../fumbles.ts";
import { paragraphs, type PackEntry } from "../pack-entry.ts";

const PACK = "fumble-tables";

function table(key: string, name: string, icon: string, rows: readonly FumbleRow[]): PackEntry {
  return {
    _id: packId(PACK, key),
    name,
    img: iconPath(icon),
    formula: "1d100",
    description: paragraphs(
      "A table of our own. Import it and edit the copy, and fumbles in your world use that copy.",
      "A row keeps its automatic effects when you reword it. A row that you add has none.",
    ),
    flags: { [SYSTEM_ID]: { fumbles: key } },
    results: rows.map(({ id, range, name, text }) => ({
      _id: packId(PACK, `${key}/${id}`),
      type: "text",
      name,
      description: paragraphs(text),
      range,
      weight: range[1] - range[0] + 1,
      flags: { [SYSTEM_ID]: { id } },
    })),
  };
}

export default [
  table("melee", "Melee fumbles", "sword", combatFumbleRows("melee")),
  table("missile", "Missile fumbles", "bow", combatFumbleRows("missile")),
  table("rune", "Sorcery fumbles", "rune", FUMBLE_ROWS),
];
