import { registerCardKind } from "../engine/card.ts";
import { registerHeldMove } from "../magic/cast-moves.ts";
import { registerWallContest } from "../map/wall-contest.ts";
import { combinationCard, spentInCombination } from "./combination-card.ts";

export function registerCombining(): void {
  registerCardKind(combinationCard);
  registerHeldMove(spentInCombination);
  registerWallContest(async (...walls) => (await import("./combine.ts")).contestWalls(...walls));
}
