import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { NPCS } from "../../src/content/adventure/actors.ts";
import characters from "../../src/content/packs/characters.ts";
import equipment from "../../src/content/packs/equipment.ts";
import eyes from "../../src/content/packs/eyes.ts";
import foes from "../../src/content/packs/foes.ts";
import runeSpells from "../../src/content/packs/rune-spells.ts";
import templeSpells from "../../src/content/packs/temple-spells.ts";
import { CONDITION_IDS, CONDITION_RULES } from "../../src/rules/conditions/conditions.ts";
import { fitted } from "../../src/rules/core/picture.ts";
import { actorPictures } from "../../src/rules/pictures/actor-pictures.ts";
import { spellPictures } from "../../src/rules/pictures/spell-pictures.ts";
import { WEAPON_GLYPHS } from "../../src/rules/pictures/weapon-pictures.ts";
import { coloursOf, medallion, type Parts, readParts } from "./medallions.ts";

/** Each glyph that has a usual colour, what the content shows, and whatever a new actor or item may be given. */
export function pictureNames({ glyphs }: Parts): Set<string> {
  const content = JSON.stringify([characters, foes, NPCS, equipment, eyes, runeSpells, templeSpells]);
  return new Set([
    ...[...glyphs.keys()].filter((id) => coloursOf(id).length > 0),
    ...[...content.matchAll(/assets\/icons\/([^"]+)\.svg/g)].flatMap(([, name]) => name ?? []),
    ...CONDITION_IDS.map((id) => CONDITION_RULES[id].icon ?? id),
    ...actorPictures(),
    ...spellPictures(),
    ...WEAPON_GLYPHS.map((glyph) => fitted(glyph, "steel")),
  ]);
}

/** Writes the icons/ of an assets folder. So many small files are written fastest one after another. */
export function buildPictures(assetsDir: string): void {
  const parts = readParts(assetsDir);
  mkdirSync(path.join(assetsDir, "icons", fitted("")), { recursive: true });
  for (const name of pictureNames(parts))
    writeFileSync(path.join(assetsDir, "icons", `${name}.svg`), medallion(name, parts));
}
