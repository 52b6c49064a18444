import { CONST } from "../../shared/constants.ts";
import { ArrayField, DocumentUUIDField, HTMLField, type Schema, StringField } from "../data/fields.ts";
import { ClientDocument } from "./client-document.ts";
import { boolean, choice, identity, image, integer, stats } from "./common-fields.ts";

export class TableResult extends ClientDocument {
  static override readonly documentName = "TableResult";

  declare description: string;
  declare range: [low: number, high: number];
  declare drawn: boolean;

  static override defineSchema(): Schema {
    const ascending = ([low, high]: [number, number]): boolean => low <= high;
    return {
      ...identity(),
      type: choice(CONST.TABLE_RESULT_TYPES.TEXT, CONST.TABLE_RESULT_TYPES),
      name: new StringField({ required: true }),
      img: image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: integer(1),
      range: new ArrayField(integer(0), {
        min: 2,
        max: 2,
        validate: ascending,
        validationError: "must be two ascending integers",
      }),
      drawn: boolean(),
      _stats: stats(),
    };
  }
}
