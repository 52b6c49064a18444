import { targetedTokens } from "../actor/targets.ts";
import { registerCardKind } from "../engine/card.ts";
import { applyAmount, adjustmentCard } from "./adjustment.ts";
import { rollCheck, checkCard } from "./checks.ts";
import type { RequestOrder } from "./party-roll.ts";
import { requestCard } from "./request-card.ts";
import { rollResistance, resistanceCard } from "./resistance.ts";

interface RollOptions {
  modifier?: number;
  mode?: string;
}

interface Recipients {
  /** The UUIDs of tokens or actors. Left out, they are the user's targets. */
  targets?: string[];
  mode?: string;
}

const party = (): Promise<typeof import("./party-roll.ts")> => import("./party-roll.ts");

export const rollsApi = {
  check: async (actor: string, id: string, options?: RollOptions & { times?: number }) =>
    (await rollCheck(actor, id, options)).message,
  resist: async (active: number, passive: number, options?: RollOptions) =>
    (await rollResistance(active, passive, options)).message,
  damage: async (
    amount: number,
    { targets = targetedTokens(), mode, general }: Recipients & { general?: boolean } = {},
  ) => (await applyAmount(general ? "generalDamage" : "damage", amount, targets, mode)).message,
  heal: async (amount: number, { targets = targetedTokens(), mode }: Recipients = {}) =>
    (await applyAmount("healing", amount, targets, mode)).message,
  opposed: async (actor: string, id: string, opposedBy: string, options?: RollOptions & { targets?: string[] }) =>
    (await (await party()).rollTogether([actor], id, { ...options, opposedBy: opposedBy ?? "" })).message,
  askParty: async (check: string, order?: RequestOrder) => (await (await party()).askParty(check, order)).message,
};

export function registerRolls(): void {
  registerCardKind(checkCard);
  registerCardKind(resistanceCard);
  registerCardKind(adjustmentCard);
  registerCardKind(requestCard);
}
