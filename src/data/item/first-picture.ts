import { iconPath } from "../../foundry/system.ts";

const GLYPHS: Readonly<Record<string, string>> = { runeSpell: "rune-spell", weapon: "sword" };

/** An item made with no picture gets its type's medallion, in place of Foundry's bag. */
export function giveFirstPicture(item: Item, { img }: { img?: string | null }): void {
  if (!img && item.type in CONFIG.Item.dataModels) item.updateSource({ img: iconPath(GLYPHS[item.type] ?? item.type) });
}
