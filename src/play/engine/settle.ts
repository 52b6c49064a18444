import { answersOf } from "./answers.ts";
import { keepDeletedOffers } from "./card-writes.ts";
import { cardIn, cardById, settlerOf } from "./card.ts";
import { registerJob, registerBulkJob } from "./jobs.ts";
import { journalOf } from "./journal.ts";
import { isOnOffer } from "./offers.ts";
import { keptIds, findKept } from "./pending.ts";
import { settlementOf } from "./settlement.ts";
import { isUnfinished, hasStepsDue, moveOf } from "./step-state.ts";

/** A waiting card may move on by itself after any of these. */
const WORLD_CHANGES = [
  "updateActor",
  "deleteActor",
  "deleteToken",
  "deleteItem",
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "deleteCombatant",
  "updateWorldTime",
  "updateSetting",
];

function ifOpen(message: ChatMessage): string[] {
  const card = cardIn(message);
  return card && (card.kept || !card.settled || isUnfinished(card)) ? [card.id] : [];
}

function answeredBy(user: User): string[] {
  return answersOf(user).map((answer) => answer.card);
}

function cardsWithWorkDue(): string[] {
  return keptIds().filter((id) => {
    const card = cardById(id);
    return card && (!(isUnfinished(card) || isOnOffer(card)) || hasStepsDue(card) || moveOf(card));
  });
}

let ask: (id: string) => Promise<unknown>;

/** Settles a card, if that is this user's to do. */
export async function settle(id: string): Promise<void> {
  await ask(id);
}

export function registerSettling(): void {
  ask = registerJob<string>({
    on: {
      ...Object.fromEntries(WORLD_CHANGES.map((hook) => [hook, cardsWithWorkDue])),
      createChatMessage: ifOpen,
      updateChatMessage: (message: ChatMessage) => [...ifOpen(message), ...cardsWithWorkDue()],
      deleteChatMessage: ({ id }: ChatMessage) => (id && findKept(id) ? [id] : []),
      updateUser: answeredBy,
    },
    backlog: () => [
      ...game.users.contents.flatMap((user) => journalOf(user)?.card ?? []),
      ...keptIds(),
      ...game.messages.contents.flatMap(ifOpen),
      ...game.users.contents.flatMap(answeredBy),
    ],
    worker(id) {
      const card = cardById(id);
      return card && settlerOf(card.message);
    },
    plan: settlementOf,
  });
  registerBulkJob(
    { on: { deleteChatMessage: (message: ChatMessage) => (settlerOf(message)?.isSelf ? [message] : []) } },
    keepDeletedOffers,
  );
}
