import { applyAmount } from "../play/adjustment.ts";
import { idOfCard } from "../play/cards/card.ts";
import { answerAsGm } from "../play/cards/post.ts";
import { rollCheck } from "../play/checks.ts";
import { rollResistance } from "../play/resistance.ts";
import * as rules from "../rules/index.ts";
import { campaignApi } from "./campaign/index.ts";
import { cast } from "./cast/cast-api.ts";
import { combatApi } from "./combat/index.ts";
import { use } from "./hotbar.ts";
import { libraryApi } from "./library/index.ts";
import { mapApi } from "./map/index.ts";
import { sorceryApi } from "./sorcery/index.ts";

type Options = { modifier?: number; mode?: string };
type Recipients = { targets: string[]; mode?: string };

/** `game.system.api`: what macros and modules may call. */
export const api = {
  rules,
  cast,
  use,
  check: async (actor: string, id: string, options?: Options) => (await rollCheck(actor, id, options)).message,
  resist: async (active: number, passive: number, options?: Options) =>
    (await rollResistance(active, passive, options)).message,
  damage: async (amount: number, { targets, mode, general }: Recipients & { general?: boolean }) =>
    (await applyAmount(general ? "generalDamage" : "damage", amount, targets, mode)).message,
  heal: async (amount: number, { targets, mode }: Recipients) =>
    (await applyAmount("healing", amount, targets, mode)).message,
  undo: (card: ChatMessage | string) => answerAsGm(idOfCard(card), "undo", {}),
  ...sorceryApi,
  ...combatApi,
  ...mapApi,
  ...campaignApi,
  ...libraryApi,
};
