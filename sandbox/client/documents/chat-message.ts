import { CONST } from "../../shared/constants.ts";
import type { Data } from "../../shared/utils.ts";
import { CONFIG } from "../config.ts";
import {
  ArrayField,
  DocumentIdField,
  HTMLField,
  NumberField,
  type Schema,
  SchemaField,
  StringField,
} from "../data/fields.ts";
import { ForeignDocumentField } from "../data/fields/documents.ts";
import { JSONField } from "../data/fields/scalars.ts";
import { Roll } from "../dice/roll.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { screen } from "../screen.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import { boolean, choice, identity, stats, subtype } from "./common-fields.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | { document: TokenDocument } | null;
  alias?: string;
}

function evaluatedRoll(json: string): void {
  if (!(JSON.parse(json) as Data).evaluated)
    throw new Error("Roll objects added to ChatMessage documents must be evaluated");
}

export class ChatMessage extends ClientDocument {
  static override readonly documentName = "ChatMessage";

  declare system: object;
  declare author: User | null;
  declare timestamp: number;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...subtype("ChatMessage", "base"),
      style: choice(CONST.CHAT_MESSAGE_STYLES.OTHER, CONST.CHAT_MESSAGE_STYLES),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: new NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: new DocumentIdField(),
        actor: new DocumentIdField(),
        token: new DocumentIdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new DocumentIdField()),
      blind: boolean(),
      rolls: new ArrayField(new JSONField({ validate: evaluatedRoll })),
      sound: new StringField({ nullable: true }),
      _stats: stats(),
    };
  }

  /** Creating a message does not do this by itself. */
  static applyMode(data: Data, mode: string = game.settings.get("core", "messageMode") as string): Data {
    if (!Object.hasOwn(CONFIG.ChatMessage.modes, mode)) throw new Error(`"${mode}" is not a message mode.`);
    const gamemasters = this.getWhisperRecipients("GM").map(({ id }) => id);
    const recipients: Record<string, string[]> = { gm: gamemasters, blind: gamemasters, self: [game.userId] };
    return Object.assign(data, { whisper: recipients[mode] ?? [], blind: mode === "blind" });
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    return game.users.filter((user) => (wanted === "gm" ? user.isGM : user.name.toLowerCase() === wanted));
  }

  /** With no token or actor, the speaker is the selected token, then the user's character, then the user. */
  static getSpeaker({ scene = game.scenes.viewed, actor, token: given, alias }: SpeakerOptions = {}): Speaker {
    const found = actor
      ? (actor.token ?? (actor.getActiveTokens(false, true)[0] as TokenDocument | undefined))
      : screen.controlledTokens()[0];
    const token = given && "document" in given ? given.document : (given ?? found);
    if (token)
      return { scene: token.parent?.id ?? null, token: token.id, actor: token.actorId, alias: alias ?? token.name };
    const speaking = actor ?? game.user.character;
    return {
      scene: scene?.id ?? null,
      token: null,
      actor: speaking?.id ?? null,
      alias: alias ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Partial<Speaker>): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll is in everyone's log, with its content hidden. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  /** Being blind hides the content from its author only if the message has a roll. */
  get isContentVisible(): boolean {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const own = (this.system as { renderHTML?: (options: Data) => Promise<HTMLElement> }).renderHTML?.(options);
    const html = await (own ?? screen.renderMessage(this));
    Hooks.callAll("renderChatMessageHTML", this, html, ...(own ? [] : [{ message: this.toObject() }]));
    return html;
  }
}
