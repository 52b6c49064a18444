import { CONST } from "../../shared/constants.ts";
import { _del } from "../../shared/operators.ts";
import { DEFAULT_ROLES } from "../../shared/permissions.ts";
import type { Data } from "../../shared/utils.ts";
import { ColorField, ObjectField, type Schema } from "../data/fields.ts";
import { ForeignDocumentField } from "../data/fields/documents.ts";
import { connection } from "../database/connection.ts";
import { game } from "../game.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import { choice, identity, image, requiredText } from "./common-fields.ts";
import type { Macro } from "./macro.ts";

const ROLES = CONST.USER_ROLES;

export class User extends ClientDocument {
  static override readonly documentName = "User";

  declare _id: string;
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<number, string>;
  active = false;
  readonly targets = new Set<unknown>();

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: requiredText(),
      role: choice(ROLES.PLAYER, ROLES),
      avatar: image(),
      character: new ForeignDocumentField("Actor"),
      color: new ColorField(),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  hasRole(role: number | keyof typeof ROLES): boolean {
    return this.role >= (typeof role === "string" ? ROLES[role] : role);
  }

  hasPermission(permission: string): boolean {
    const role = DEFAULT_ROLES[permission];
    if (role === undefined) throw new Error(`The sandbox has no "${permission}" permission.`);
    return this.hasRole(role);
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action as keyof typeof ROLES) : this.hasPermission(action);
  }

  isDesignated(condition: (user: User) => boolean): boolean {
    return game.users.getDesignatedUser(condition) === this;
  }

  assignHotbarMacro(
    macro: Macro | null,
    slot: number | string,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<this | undefined> {
    const hotbar: Data = fromSlot ? { [fromSlot]: this.hotbar[Number(slot)] ?? _del } : {};
    return this.update({ hotbar: { ...hotbar, [slot]: macro?.id ?? _del } });
  }

  broadcastActivity(activity: Data): void {
    connection.shareActivity(activity);
  }
}
