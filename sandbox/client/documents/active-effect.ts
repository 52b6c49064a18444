import { omit } from "../../shared/changes.ts";
import { CONST } from "../../shared/constants.ts";
import { type Data, getProperty, setProperty } from "../../shared/utils.ts";
import { CONFIG, getDocumentClass } from "../config.ts";
import type { ActiveEffectTypeDataModel, EffectChange } from "../data/active-effect-data.ts";
import { DataModel } from "../data/data-model.ts";
import {
  ColorField,
  DocumentUUIDField,
  HTMLField,
  NumberField,
  ObjectField,
  type Schema,
  SchemaField,
  SetField,
  StringField,
} from "../data/fields.ts";
import { game } from "../game.ts";
import { ClientDocument } from "./client-document.ts";
import { boolean, choice, identity, image, integer, requiredText, stats, subtype } from "./common-fields.ts";

const COMBINE: Record<string, (current: number, value: number) => unknown> = {
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  multiply: (current, value) => current * value,
  upgrade: Math.max,
  downgrade: Math.min,
  override: (_current, value) => value,
};

export class ActiveEffect extends ClientDocument {
  static override readonly documentName = "ActiveEffect";

  declare img: string;
  declare system: ActiveEffectTypeDataModel;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare showIcon: number;
  declare duration: { value: number | null; units: string; expiry: string | null; expired: boolean };

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...subtype("ActiveEffect", "base"),
      name: requiredText(),
      img: image(),
      disabled: boolean(),
      start: new ObjectField({ nullable: true }),
      duration: new SchemaField({
        value: new NumberField({ required: true, integer: true, min: 0 }),
        units: choice("seconds", CONST.ACTIVE_EFFECT_DURATION_UNITS),
        expiry: new StringField({ required: true, blank: false, nullable: true }),
        expired: boolean(),
      }),
      description: new HTMLField(),
      origin: new DocumentUUIDField(),
      tint: new ColorField({ initial: "#ffffff" }),
      transfer: boolean(true),
      statuses: new SetField(requiredText()),
      showIcon: choice(CONST.ACTIVE_EFFECT_SHOW_ICON.CONDITIONAL, CONST.ACTIVE_EFFECT_SHOW_ICON),
      sort: integer(0),
      _stats: stats(),
    };
  }

  static override migrateData(source: Data): Data {
    const old = ["changes", "duration.seconds", "duration.rounds", "duration.startTime"].find(
      (key) => getProperty(source, key) !== undefined,
    );
    if (old) throw new Error(`An effect's "${old}" is a deprecated form.`);
    return source;
  }

  static async fromStatusEffect(statusId: string): Promise<ActiveEffect> {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}"`);
    const data = {
      showIcon: CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS,
      ...omit(status, "id"),
      name: game.i18n.localize(status.name),
      statuses: [statusId],
    };
    return Promise.resolve(new (getDocumentClass("ActiveEffect"))(data));
  }

  /** A value typed as text becomes a number only where the target is one already. */
  static applyChange(target: ClientDocument, { key, type, value }: EffectChange): Data {
    const current = getProperty(target, key);
    const combine = COMBINE[type];
    if (!combine) return {};
    const operand = typeof current === "number" ? Number(value) || 0 : value;
    const combined =
      current === undefined || current === null ? operand : combine(current as number, operand as number);
    const field =
      target.system instanceof DataModel ? target.system.schema.getField(key.replace(/^system\./, "")) : undefined;
    const result = field ? field.initialize(field.clean(combined), target) : combined;
    setProperty(target, key, result);
    return { [key]: result };
  }

  get isSuppressed(): boolean {
    return this.duration.expired;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    return this.duration.value !== null || this.duration.expiry !== null;
  }
}
