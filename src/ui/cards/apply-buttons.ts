import { ADJUSTMENTS } from "../../data/cards/roll-parts.ts";
import { t } from "../../foundry/words.ts";
import { modeOfMessage } from "../../play/engine/message-data.ts";
import { applyAmount } from "../../play/rolls/adjustment.ts";
import { sum } from "../../rules/core/numbers.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { onAction } from "../kit/actions.ts";
import { chosenTokens } from "../kit/chosen-tokens.ts";
import { renderView } from "../kit/templates.ts";

/** Lets any plain roll in chat be applied as damage or healing. */
export async function addApplyButtons(message: ChatMessage, content: HTMLElement): Promise<void> {
  const buttons = ADJUSTMENTS.map((kind) => ({
    kind,
    label: t(`Adjustment.apply.${kind}`),
    short: t(`Adjustment.short.${kind}`),
  }));
  content.insertAdjacentHTML("beforeend", await renderView("cards/apply", { buttons }));
  const amount = Math.max(0, Math.floor(sum(message.rolls.map((roll) => roll.total ?? 0))));
  onAction(
    content,
    (kind) => isOneOf(ADJUSTMENTS, kind) && applyAmount(kind, amount, chosenTokens(), modeOfMessage(message)),
  );
}
