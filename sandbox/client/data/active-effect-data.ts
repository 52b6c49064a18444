import { AnyField, ArrayField, NumberField, type Schema, SchemaField, StringField } from "./fields.ts";
import { TypeDataModel } from "./type-data-model.ts";

export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority?: number | null;
}

export class ActiveEffectTypeDataModel extends TypeDataModel {
  declare changes: EffectChange[];

  static override defineSchema(): Schema {
    const change = new SchemaField({
      key: new StringField({ required: true }),
      type: new StringField({ required: true, blank: false, initial: "add" }),
      value: new AnyField(),
      phase: new StringField({ required: true, blank: false, initial: "initial" }),
      priority: new NumberField(),
    });
    return { changes: new ArrayField(change) };
  }
}
