import type { Data } from "../../shared/utils.ts";
import { DocumentIdField, type Schema } from "../data/fields.ts";
import { JSONField } from "../data/fields/scalars.ts";
import { game } from "../game.ts";
import { ClientDocument } from "./client-document.ts";
import { requiredText } from "./common-fields.ts";

export class Setting extends ClientDocument {
  static override readonly documentName = "Setting";

  declare key: string;
  declare value: unknown;
  declare user: string | null;

  static override defineSchema(): Schema {
    return {
      _id: new DocumentIdField(),
      key: requiredText(),
      value: new JSONField({ required: true }),
      user: new DocumentIdField(),
    };
  }

  override prepareBaseData(): void {
    this.value = JSON.parse(String(this._source.value));
  }

  override _onCreate(_data: Data, options: Data, userId: string): void {
    this._onUpdate({}, options, userId);
  }

  override _onUpdate(_changed: Data, options: Data, userId: string): void {
    if (this.key === "core.time")
      game.time.onUpdateWorldTime(Number(game.settings.get("core", "time")), options, userId);
    else if (!this.user || this.user === game.userId) game.settings._changed(this.key);
  }
}
