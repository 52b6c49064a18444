import { EQUIPMENT_TYPES } from "../../data/actor/equipment.ts";
import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import { rollOpenly } from "../../play/campaign/open-rolls.ts";
import { lotText, priceText, coinsText } from "../../play/goods/goods-words.ts";
import { percent } from "../kit/figures.ts";
import { CreationSession } from "./creation-session.ts";
import { entry, numberEntry, stepPanel } from "./entries.ts";
import { suggest } from "./skills-step.ts";

function waresOf(session: CreationSession, type: string): object {
  const wares = session.library.wares.filter(({ item }) => item.type === type);
  const bought = wares.flatMap(({ key, name }) => {
    const quantity = session.review.kit.bought.find((each) => each.key === key)?.quantity;
    return quantity ? lotText({ name, quantity }) : [];
  });
  return {
    label: t(`Goods.wares.${type}`),
    bought: bought.join(", "),
    lines: wares.map(({ key, name, price, item }) =>
      numberEntry(session, `bought.${key}`, name, { hint: priceText(price), placeholder: "0", img: item.img }),
    ),
  };
}

export const kitStep = stepPanel("kit", {
  template: "creator/kit",
  view(session) {
    const { offers, bestOnly } = session.review.kit;
    const { spent, total } = session.review.budgets.free;
    const powLost = session.review.findings.warnings.filter(({ note }) => note.code === "creation.powLost");
    const imgOf = (key: string): unknown => session.library.weapons.find((weapon) => weapon.key === key)?.item.img;
    const unspent = [
      ...(spent < total ? [t("Creator.unspent", { points: total - spent })] : []),
      ...powLost.map(({ note }) => word(note)),
    ];
    return {
      unspent: unspent.join(" "),
      gift: t(bestOnly ? "Creator.bestWeapon" : "Creator.weaponsDue"),
      remarks: session.remarksOn("weapons"),
      weapons: offers.map(({ key, name, skill, taken }) =>
        entry(session, `weapons.${key}`, name, { checked: taken, hint: percent(skill), img: imgOf(key) }),
      ),
      kaitars: numberEntry(session, "kaitars", t("Creator.kaitars"), { hint: "1d100 × 1d100" }),
      purse: session.draft.kaitars && t("Goods.purse", { coins: coinsText(session.review.kit.purse) }),
      wares: EQUIPMENT_TYPES.map((type) => waresOf(session, type)),
      purchases: session.remarksOn("bought"),
      goods: entry(session, "goods", t("Creator.goods"), { lines: 3 }),
    };
  },
  actions: {
    suggest,
    roll: async (session) => session.edit({ kaitars: String(await rollOpenly(session.actor, "kaitars")) }),
  },
});
