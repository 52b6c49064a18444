import { flagOf } from "../../foundry/flags.ts";
import { isItem } from "../../foundry/item-types.ts";
import { spellKey } from "../grant.ts";

/** An actor who gains one of the compendium's fact-only spells gets the GM's imported text in its place. */
export function standInForFacts(item: Item): void {
  if (!item.actor || !isItem(item, "spell") || item.system.origin !== "petersen" || flagOf(item, "imported")) return;
  const key = spellKey(item);
  const imported = game.items.find(
    (each) => isItem(each, "spell") && spellKey(each) === key && !!flagOf(each, "imported"),
  );
  if (!imported) return;
  const { system, flags } = imported.toObject();
  const { skill, ticked } = item.system;
  item.updateSource({ flags, system: { ...system, skill, ticked } });
}
