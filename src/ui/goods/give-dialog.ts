import type { Equipment } from "../../data/actor/equipment.ts";
import { actorAt } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/words.ts";
import { partyOf, targetedTokens } from "../../play/actor/targets.ts";
import { ownedActor } from "../../play/engine/ownership.ts";
import { quantityFree, giveItem, giveCoins } from "../../play/goods/hand-over.ts";
import { recordOf } from "../../rules/core/records.ts";
import { COINS } from "../../rules/goods/coins.ts";
import { type FieldView, selectField } from "../kit/fields.ts";
import { type FormValues, openForm } from "../kit/form-window.ts";
import { targetChoices } from "../kit/target-choices.ts";

function receiverField(giver: Actor, values: FormValues, named?: Actor): Omit<FieldView, "input"> {
  const choices = { ...targetChoices(giver), ...(named && { [named.uuid]: partyOf(named).name }) };
  const likely = [named?.uuid, ...targetedTokens().map((uuid) => actorAt(uuid)?.uuid), ...Object.keys(choices)];
  values.to ??= likely.find((uuid) => uuid && uuid in choices) ?? "";
  if (!values.to) throw new Refusal({ code: "goods.nobodyNear" });
  return selectField("to", t("Goods.to"), choices, String(values.to));
}

export function openGiveItem(item: Item & Equipment, receiver?: Actor): Promise<unknown> {
  const giver = ownedActor(item.actor?.uuid ?? "");
  const max = quantityFree(item);
  const quantity = { type: "number", key: "quantity", label: t("Field.quantity"), min: 1, max, step: 1 } as const;
  return openForm(
    t("Goods.giveNamed", { name: item.name }),
    { quantity: max },
    (values) => [
      receiverField(giver, values, receiver),
      ...(max > 1 ? [{ ...quantity, value: values.quantity ?? null }] : []),
    ],
    async (values) => void (await giveItem(item.uuid, String(values.to), Number(values.quantity))),
  );
}

export function openGiveCoins(giver: Actor, receiver?: Actor): Promise<unknown> {
  const count = { type: "number", min: 0, step: 1, placeholder: "0" } as const;
  return openForm(
    t("Goods.giveCoins"),
    {},
    (values) => [
      receiverField(giver, values, receiver),
      ...COINS.map((coin) => ({ ...count, key: coin, label: t(`Field.${coin}`), value: values[coin] ?? null })),
    ],
    async (values) =>
      void (await giveCoins(
        giver.uuid,
        String(values.to),
        recordOf(COINS, (coin) => Number(values[coin] ?? 0)),
      )),
  );
}
