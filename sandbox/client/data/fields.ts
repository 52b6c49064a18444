export { ArrayField, ObjectField, type Schema, SchemaField, SetField, TypedObjectField } from "./fields/containers.ts";
export { DataField } from "./fields/data-field.ts";
export {
  AnyField,
  BooleanField,
  ColorField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  NumberField,
  StringField,
} from "./fields/scalars.ts";
