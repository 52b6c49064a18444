import { t } from "../../foundry/words.ts";
import { formatDice } from "../../rules/core/dice.ts";
import type { Sorcery } from "../../rules/sorcery/rune-power.ts";
import { wallOf, type Wall } from "../../rules/sorcery/walls.ts";
import { signed } from "../kit/figures.ts";

const TRAITS = [
  "hitPoints",
  "armorPoints",
  "strength",
  "pow",
  "damage",
  "chill",
  "armorInside",
  "toHit",
  "weaponDamage",
  "heatToObjects",
] as const;

/** A wall's numbers. What was rolled for it is shown as dice until its `might` is given. */
export function wallTraits(wall: Wall, might: number | null): { trait: string; label: string; value: string }[] {
  return TRAITS.flatMap((trait) => {
    const figure = wall[trait];
    if (figure === undefined) return [];
    const rolled = trait === "damage" ? undefined : might?.toString();
    const value =
      typeof figure === "object" ? (rolled ?? formatDice(figure)) : figure < 0 ? signed(figure) : String(figure);
    return [
      { trait, label: t(`Wall.trait.${trait}`), value: trait === "toHit" ? t("Unit.percent", { value }) : value },
    ];
  });
}

export function wallSummary({ level, cubicMeters, metersARound }: Wall): string {
  return t(metersARound ? "Wall.moving" : "Wall.still", { level, length: cubicMeters, meters: metersARound });
}

/** What a wall will be and do once it stands; nothing for any other spell. */
export function wallLines(sorcery: Sorcery | null | undefined): string[] {
  const wall = sorcery && wallOf(sorcery);
  if (!wall) return [];
  return [
    wallSummary(wall),
    t(`Wall.does.${wall.type}`, Object.fromEntries(wallTraits(wall, null).map(({ trait, value }) => [trait, value]))),
  ];
}
