import { type Equipment, EQUIPMENT_TYPES } from "../../data/actor/equipment.ts";
import { t } from "../../foundry/words.ts";
import { listedItems } from "../../play/goods/listed-equipment.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { byName } from "../actor/item-rows.ts";
import { type Action, dataOf } from "../kit/actions.ts";
import { takeTyped } from "../kit/field-values.ts";

type EquipmentType = Equipment["type"];

/** What the `tr-add-item` partial draws. Its panel needs `addItem`. */
export function addItemView(actor: Actor, type: EquipmentType): object | null {
  const names = byName(listedItems(type)).map(({ name }) => name);
  return actor.isOwner ? { type, label: t(`Equipment.add.${type}`), names } : null;
}

export const addItem: Action<Actor> = async (actor, control) => {
  const [type, field] = [dataOf(control, "type"), control.closest("[data-form]")?.querySelector("input")];
  if (!field || !isOneOf(EQUIPMENT_TYPES, type)) return;
  const blank = await takeTyped(field, async (name) =>
    (await import("../../play/goods/take-item.ts")).addByName(actor, type, name),
  );
  const sheet = type !== "gear" && blank?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
};
