import type { Equipment } from "../../data/actor/equipment.ts";
import { isMystery, publicName } from "../../data/item/unidentified.ts";
import { t, nameIn, listOf } from "../../foundry/words.ts";
import type { WeaponItem } from "../../play/actor/fighter.ts";
import { priceText } from "../../play/goods/goods-words.ts";
import { armorPoints } from "../../rules/combat/armor.ts";
import { partsOf } from "../../rules/combat/body-plans.ts";
import { reachOf, addedDamage } from "../../rules/combat/weapon.ts";
import { startCast } from "../cast/cast-dialog.ts";
import { effectsAt } from "../effects/effect-words.ts";
import { summaryPanel, type Summary, effectsSentence } from "../item/summary-panel.ts";
import { diceText, percent, distanceText, durationText, weightText } from "../kit/figures.ts";
import { startAttack } from "./start-attack.ts";

type Gear = Item.OfType<"gear">;

function carriedFigures({ system: { quantity, weight, price } }: Equipment): Summary["figures"] {
  return [
    [t("Field.quantity"), quantity !== 1 && String(quantity)],
    [t("Summary.weight"), weight > 0 && weightText(weight)],
    [t("Summary.price"), price > 0 && priceText(price)],
  ];
}

const materialTag = (material: string): string | false => material !== "other" && t(`Material.${material}`);

const resisted = ({ resistedBy, potency }: { resistedBy: string; potency: number }): string | false =>
  !!resistedBy && t("Summary.resisted", { stat: nameIn("Stat", resistedBy), potency });

function weaponSummary(weapon: WeaponItem): Summary {
  const { actor, system } = weapon;
  const { kind, range, longestRange, pointsLeft, fullPoints, handsNeeded: hands, minStr, minDex } = system;
  const damage = diceText(system.damage + (actor ? addedDamage(system, actor.system.stats) : ""));
  const skill = (category: "attack" | "parry"): string | false => {
    const found = actor?.system.allSkills[system.skillId(category)];
    return !!found && percent(found.total);
  };
  const rider = effectsAt(system, 1);
  return {
    sentences: [
      t(`Summary.weapon.${damage ? kind : "harmless"}`, { damage, range: distanceText(range), points: pointsLeft }),
      system.impales && t("Summary.impales"),
      effectsSentence("rider", rider),
      rider.length > 0 && resisted(system),
    ],
    figures: [
      [t("Field.damage"), damage],
      [t("Summary.baseSkill"), !actor && percent(system.base)],
      [t("Category.attack"), skill("attack")],
      [t("Category.parry"), system.parries && skill("parry")],
      [
        t("Summary.armorPoints"),
        fullPoints > 0 && (pointsLeft < fullPoints ? `${pointsLeft}/${fullPoints}` : fullPoints),
      ],
      [t("Summary.longestRange"), reachOf(system) === "missile" && distanceText(longestRange)],
      ...carriedFigures(weapon),
    ],
    tags: [
      system.broken && t("Weapon.broken"),
      kind !== "natural" && materialTag(system.material),
      kind !== "natural" && hands > 0 && (hands === 1 ? t("Summary.oneHand") : t("Trait.hands", { count: hands })),
      minStr > 0 && t("Summary.needs", { stat: t("Stat.str"), value: minStr }),
      minDex > 0 && t("Summary.needs", { stat: t("Stat.dex"), value: minDex }),
    ],
  };
}

function armorSummary(armor: Item.OfType<"armor">): Summary {
  const { covers, material, worn } = armor.system;
  const points = armorPoints(armor.system);
  const parts = covers.map((kind) => nameIn("PartKind", kind));
  const at = partsOf("humanoid").map(
    ({ id, kind }) => [id, covers.includes(kind) ? { state: "covered", current: points } : { state: "whole" }] as const,
  );
  return {
    sentences:
      parts.length > 0
        ? [t("Summary.armor", { points }), t("Summary.covers", { parts: listOf(parts) })]
        : [t("Summary.coversNothing")],
    figures: [[t("Summary.armorPoints"), String(points)], ...carriedFigures(armor)],
    tags: [materialTag(material), !!armor.actor && t(worn ? "Field.worn" : "Summary.notWorn")],
    outline: { plan: { humanoid: true }, at: Object.fromEntries(at) },
  };
}

function gearSummary(gear: Gear): Summary {
  const { system } = gear;
  if (isMystery(gear)) {
    return {
      sentences: [t("Goods.mystery")],
      figures: [[t("Summary.weight"), system.weight > 0 && weightText(system.weight)]],
    };
  }
  const { device, charges, rangeMeters, areaMeters, durationMinutes, magicPoints } = system;
  const stores = magicPoints.max > 0;
  const deviceFigures: Summary["figures"] = [
    [t("Field.charges"), charges !== null && String(charges)],
    [t("Summary.range"), rangeMeters > 0 && distanceText(rangeMeters)],
    [t("Summary.radius"), areaMeters > 0 && distanceText(areaMeters)],
    [t("Summary.lasts"), durationMinutes > 0 && durationText(durationMinutes * 60)],
  ];
  return {
    sentences: [
      device && (effectsSentence("device", effectsAt(system, system.intensity)) || t("Summary.gmJudges")),
      device && resisted(system),
      stores && t("Summary.stores", { max: magicPoints.max }),
      !device && !stores && t("Summary.plainGear"),
    ],
    figures: [
      ...(device ? deviceFigures : []),
      [t("Goods.storedPoints"), stores && String(magicPoints.value)],
      ...carriedFigures(gear),
    ],
    tags: [
      device && t("Field.device"),
      device && charges === null && t("Equipment.endless"),
      device && system.spent && t("Field.spent"),
      system.unidentified && t("Goods.knownAs", { name: publicName(gear) }),
    ],
  };
}

export const weaponSummaryPanel = summaryPanel(weaponSummary, { label: () => t("Attack.go"), start: startAttack });

export const armorSummaryPanel = summaryPanel(armorSummary);

export const gearSummaryPanel = summaryPanel(gearSummary, {
  label: ({ system }) => system.device && t("Equipment.use"),
  start: startCast,
});
