import { CONST } from "../../shared/constants.ts";
import type { Data } from "../../shared/utils.ts";
import { CONFIG } from "../config.ts";
import { DocumentIdField, type Schema, StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { game } from "../game.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import { boolean, identity, image, optionalNumber, stats, subtype } from "./common-fields.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends ClientDocument {
  static override readonly documentName = "Combatant";

  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...subtype("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: new StringField(),
      img: image(),
      initiative: optionalNumber(),
      hidden: boolean(),
      defeated: boolean(),
      _stats: stats(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated || !!this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData() as Data | undefined);
  }

  protected _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }
}
