import { allActors } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { registerLateCard } from "../../play/cards/card.ts";

const loadCombining = (): Promise<unknown> => import("./combinations.ts");

function loadIfHolding({ system }: Actor): void {
  if (Object.values(system.casting).some((spell) => spell?.held)) void loadCombining();
}

export function registerCombining(): void {
  registerLateCard("combination", loadCombining);
  onHook("updateActor", loadIfHolding);
  Hooks.once("ready", () => allActors().forEach(loadIfHolding));
}
