import { actorAt } from "../../foundry/documents.ts";
import { fightOf } from "../../play/actor/fight-timing.ts";
import type { Card } from "../../play/engine/card.ts";
import type { CastFacts } from "../../play/magic/cast-facts.ts";

export type Cast = Card<CastFacts>;

export const CASTER_STEPS = ["declare", "pay", "close", "fumble", "bonus"];

export const mayAct = (uuid: string): boolean => game.user.isGM || !!actorAt(uuid)?.isOwner;

/** Whether the cast has been neither undone nor refused. */
export function isLive({ undone, ledger }: Cast): boolean {
  return !undone && CASTER_STEPS.every((key) => (ledger[key]?.state ?? "done") === "done");
}

/** A cast that was declared in a fight that has ended has no strike rank left to go off on. */
export function isLeftFromFight({ stage, caster }: CastFacts): boolean {
  const live = actorAt(caster.actor);
  return stage === "declared" && !!live && !fightOf(live);
}
