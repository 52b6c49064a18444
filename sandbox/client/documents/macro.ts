import { CONST } from "../../shared/constants.ts";
import type { Data } from "../../shared/utils.ts";
import { getDocumentClass } from "../config.ts";
import { type Schema, StringField } from "../data/fields.ts";
import { ForeignDocumentField } from "../data/fields/documents.ts";
import { game } from "../game.ts";
import { screen } from "../screen.ts";
import { ClientDocument } from "./client-document.ts";
import { choice, directoryEntry, image } from "./common-fields.ts";
import type { User } from "./user.ts";

const AsyncFunction = (async () => {}).constructor as new (
  ...source: string[]
) => (...args: unknown[]) => Promise<unknown>;

export class Macro extends ClientDocument {
  static override readonly documentName = "Macro";

  declare command: string;
  declare author: User | null;

  static override defineSchema(): Schema {
    return {
      ...directoryEntry(),
      type: choice(CONST.MACRO_TYPES.CHAT, CONST.MACRO_TYPES),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: new StringField({ required: true, initial: "global" }),
      command: new StringField({ required: true }),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return screen.showError(`You do not have permission to execute the macro "${this.name}".`);
    const Message = getDocumentClass("ChatMessage");
    const speaker = Message.getSpeaker();
    if (this.type === CONST.MACRO_TYPES.CHAT) return Message.create({ content: this.command, speaker });
    const token = screen.controlledTokens()[0]?.object;
    const variables = {
      speaker,
      actor: Message.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).apply(this, Object.values(variables));
  }
}
