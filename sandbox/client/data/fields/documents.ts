/** The fields that only core's documents use. */
import type { DocumentName } from "../../../shared/document-kinds.ts";
import { type Data, deepClone } from "../../../shared/utils.ts";
import { EmbeddedCollection } from "../../collections/embedded-collection.ts";
import { CONFIG } from "../../config.ts";
import type { ClientDocument } from "../../documents/client-document.ts";
import { game } from "../../game.ts";
import type { DataModel } from "../data-model.ts";
import type { TypeDataModel } from "../type-data-model.ts";
import { ObjectField } from "./containers.ts";
import { type CleanContext, DataField, type FieldOptions } from "./data-field.ts";
import { DocumentIdField } from "./scalars.ts";

export function modelFor(name: DocumentName, type: unknown): typeof TypeDataModel | undefined {
  return CONFIG[name].dataModels[String(type)];
}

export class TypeDataField extends ObjectField {
  readonly #name: DocumentName;

  constructor(name: DocumentName) {
    super();
    this.#name = name;
  }

  override toObject(value: unknown): unknown {
    return (value as Partial<DataModel>).toObject?.(false) ?? deepClone(value);
  }

  protected override _cleanType(value: unknown, context: CleanContext): unknown {
    const Model = modelFor(this.#name, context.source.type ?? "base");
    return Model ? Model.schema.clean(value, { ...context, source: value as Data }) : super._cleanType(value, context);
  }

  protected override _innerFailures(value: unknown, path: string, source: Data): string[] {
    const Model = modelFor(this.#name, source.type);
    const failures = Model?.schema._failures(value, path, value as Data) ?? [];
    if (!failures.length) Model?.validateJoint(value as Data);
    return failures;
  }

  protected override _initializeType(value: unknown, parent: DataModel): unknown {
    const Model = modelFor(this.#name, parent._source.type);
    return Model ? new Model(value as Data, { parent, _shared: true }) : deepClone(value);
  }
}

/** Stores an id and exposes the world document that has it, or null. */
export class ForeignDocumentField extends DocumentIdField {
  readonly #name: DocumentName;

  constructor(name: DocumentName, options: FieldOptions = {}) {
    super(options);
    this.#name = name;
  }

  override toObject(value: unknown): unknown {
    return (value as ClientDocument | null)?.id ?? null;
  }

  override _install(model: DataModel, key: string): void {
    const get = (): unknown => game.collections.get(this.#name)?.get(String(model._source[key])) ?? null;
    Object.defineProperty(model, key, { get, configurable: true });
  }
}

/** Each child cleans and validates itself, so that one bad item doesn't spoil its actor. */
export class EmbeddedCollectionField extends DataField {
  readonly #name: DocumentName;

  constructor(name: DocumentName) {
    super({ required: true, initial: [] });
    this.#name = name;
  }

  override toObject(value: unknown): Data[] {
    return (value as EmbeddedCollection).map((child) => child.toObject(false));
  }

  override _install(model: DataModel, key: string): void {
    if (!Object.hasOwn(model, key)) {
      Object.defineProperty(model, key, { value: new EmbeddedCollection(this.#name, model as ClientDocument) });
    }
    (Reflect.get(model, key) as EmbeddedCollection)._follow();
  }

  protected override _cleanType(value: unknown): unknown[] {
    return Array.from(value as Iterable<Partial<DataModel>>, (child) => child.toObject?.() ?? child);
  }
}
