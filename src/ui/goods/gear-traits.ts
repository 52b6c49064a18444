import { isMystery, publicName } from "../../data/item/unidentified.ts";
import { t } from "../../foundry/words.ts";

export function gearTraits(gear: Item.OfType<"gear">): string {
  const { device, charges, spent, magicPoints, unidentified } = gear.system;
  if (isMystery(gear)) return t("Goods.unidentified");
  const left = charges === null ? t("Equipment.endless") : t("Equipment.charges", { charges });
  const traits = [
    device && (spent ? t("Equipment.spent", { left }) : left),
    magicPoints.max > 0 && t("Goods.stored", magicPoints),
    unidentified && t("Goods.knownAs", { name: publicName(gear) }),
  ];
  return traits.filter(Boolean).join(" · ");
}
