import { tokenAt, removal } from "../../foundry/documents.ts";
import type { Operation } from "../../foundry/v14.ts";

/** The writes that take these tokens off their scenes, and out of any fight. */
export function tokenRemovals(uuids: readonly string[]): Operation[] {
  return uuids.flatMap((uuid) => {
    const token = tokenAt(uuid);
    if (!token?.parent || !token.id) return [];
    const fighters = game.combats.contents.flatMap((combat) =>
      removal(
        "Combatant",
        combat.combatants.filter((combatant) => combatant.token === token).flatMap(({ id }) => id ?? []),
        combat,
      ),
    );
    return [...fighters, ...removal("Token", [token.id], token.parent)];
  });
}
