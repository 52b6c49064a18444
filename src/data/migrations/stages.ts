import { flagOf } from "../../foundry/flags.ts";
import { format1Records, hasFormat1Records, spellKeyUpdate } from "../actor/format-1.ts";
import { isFormat1Card } from "../cards/format-1.ts";
import { type SpentActions, needsConverting, actorUpdate, deltaOf, isOldIcon } from "./actors.ts";
import { answersUpdate } from "./answers.ts";
import { cardUpdate, storedCard } from "./cards.ts";

export type Stored = Actor | Item | ChatMessage | User | ActiveEffect;

/** One kind of document: which of them are left to convert, and the update that converts one. */
export interface Stage<Document extends Stored> {
  among(): Document[];
  isLeft(document: Document): boolean;
  update(document: Document): Record<string, unknown>;
  /** What the update overwrites, where that is worth keeping. */
  original?(document: Document): unknown;
}

export function leftIn<Document extends Stored>(stage: Stage<Document>): Document[] {
  return stage.among().filter((document) => stage.isLeft(document));
}

export function actorStage(among: () => Actor[], spent: SpentActions): Stage<Actor> {
  return {
    among,
    isLeft: (actor) => needsConverting(actor, spent),
    update: (actor) => actorUpdate(actor, spent),
    original: (actor) => (actor.isToken ? deltaOf(actor) : format1Records(actor.system._source)),
  };
}

export const cardStage: Stage<ChatMessage> = {
  among: () => game.messages.contents,
  isLeft: isFormat1Card,
  update: cardUpdate,
  original(message) {
    const { format1, ledger, settled } = storedCard(message);
    return { facts: format1, ledger, settled };
  },
};

export const answerStage: Stage<User> = {
  among: () => game.users.contents,
  isLeft: (user) => Object.keys(answersUpdate(user)).length > 0,
  update: answersUpdate,
  original: (user) => flagOf(user, "answers"),
};

/** The icons of an actor that could not be converted are left as they are. */
export function iconStage(among: () => Actor[]): Stage<ActiveEffect> {
  return {
    among: () => among().flatMap((actor) => (hasFormat1Records(actor.system._source) ? [] : actor.effects.contents)),
    isLeft: isOldIcon,
    update: () => ({ statuses: [] }),
  };
}

export function spellKeyStage(among: () => Item[]): Stage<Item> {
  return {
    among,
    isLeft: (item) => Object.keys(spellKeyUpdate(item)).length > 0,
    update: spellKeyUpdate,
    original: (item) => foundry.utils.getProperty(item, "system.key"),
  };
}
