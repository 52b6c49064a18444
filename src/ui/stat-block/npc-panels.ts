import { isAtHand } from "../../data/actor/equipment.ts";
import { nameIn, t, listOf } from "../../foundry/words.ts";
import { coinsText } from "../../play/goods/goods-words.ts";
import { GIVEN_CONDITIONS } from "../../rules/conditions/conditions.ts";
import { isImmune } from "../../rules/conditions/creatures.ts";
import { worthOf, purseOf } from "../../rules/goods/coins.ts";
import { byName, itemRow, ITEM_ACTIONS } from "../actor/item-rows.ts";
import { creaturePanel } from "../conditions/creature-panel.ts";
import type { Panel } from "../kit/panel.ts";

function natureOf({ system: { creature } }: Actor): string[] {
  const { kind, weaponHarm, regeneration, mindless } = creature;

  return [
    kind !== "living" && t(`Creature.kinds.${kind}`),
    mindless && t("StatBlock.mindless"),
    weaponHarm !== "full" && t(`StatBlock.weaponHarm.${weaponHarm}`),
    regeneration > 0 && t("StatBlock.regenerates", { points: regeneration }),
  ].flatMap((words) => words || []);
}

function immunitiesOf({ system: { creature } }: Actor): string | false {
  const immune = GIVEN_CONDITIONS.filter((id) => isImmune(creature, id)).map((id) => nameIn("Condition", id));
  return immune.length > 0 && t("Creature.immuneTo", { list: listOf(immune) });
}

/** What a GM must know before the first roll. */
export const naturePanel: Panel<Actor> = {
  template: "stat-block/nature",
  visible: (actor) => !!actor.system.howItFights || natureOf(actor).length > 0 || !!immunitiesOf(actor),
  view: (actor) => ({
    howItFights: actor.system.howItFights,
    traits: natureOf(actor),
    immunities: immunitiesOf(actor),
    spirit: actor.system.creature.kind === "spirit",
  }),
  actions: creaturePanel.actions,
};

function belongingsOf(actor: Actor): object[] {
  const { armor, gear } = actor.itemTypes;
  return byName([...armor, ...gear].filter(({ system }) => isAtHand(system))).map((item) => {
    const { quantity } = item.system;
    return { ...itemRow(item), text: quantity > 1 ? t("Goods.stack", { quantity, name: item.name }) : item.name };
  });
}

const purseText = ({ system }: Actor): string => (worthOf(purseOf(system)) > 0 ? coinsText(purseOf(system)) : "");

export const belongingsPanel: Panel<Actor> = {
  template: "stat-block/belongings",
  visible: (actor) => belongingsOf(actor).length > 0 || !!purseText(actor),
  view: (actor) => ({ items: belongingsOf(actor), coins: purseText(actor) }),
  actions: ITEM_ACTIONS,
};
