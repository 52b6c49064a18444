import { type AttackOrder, makeAttack, prepareAttack } from "../../play/combat/attack.ts";
import { unlessUnderWay } from "../../play/engine/one-at-a-time.ts";
import { openAttackDialog } from "./attack-dialog.ts";

/**
 * What a click on a weapon does: it opens the dialog, or with `skipDialog` attacks at once. `targets` stand in for the
 * user's own.
 */
export async function startAttack(weapon: Item, skipDialog: boolean, targets?: string[]): Promise<unknown> {
  const { uuid } = weapon;
  const attack = (order: AttackOrder): Promise<unknown> =>
    unlessUnderWay(`attack ${uuid}`, () => makeAttack(uuid, order));
  if (skipDialog) return attack({ targets });
  prepareAttack(uuid, { targets: [] });
  return openAttackDialog(weapon, attack, targets);
}
