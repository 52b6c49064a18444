import { applyChanges, asData, listAt, omit } from "../../shared/changes.ts";
import { CONST } from "../../shared/constants.ts";
import { type DocumentName, KINDS } from "../../shared/document-kinds.ts";
import { _del } from "../../shared/operators.ts";
import { ownLevel, permits } from "../../shared/permissions.ts";
import type { Action } from "../../shared/protocol.ts";
import { type Data, deepClone, getProperty, isPlainObject, randomID } from "../../shared/utils.ts";
import type { EmbeddedCollection } from "../collections/embedded-collection.ts";
import { getDocumentClass } from "../config.ts";
import { DataModel, type ModelContext } from "../data/data-model.ts";
import { modelFor } from "../data/fields/documents.ts";
import { modify, type WriteOptions } from "../database/requests.ts";
import { game } from "../game.ts";
import type { ClientDocument } from "./client-document.ts";
import type { User } from "./user.ts";

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;
type Level = number | keyof typeof LEVELS;

export interface DocumentContext extends ModelContext {
  pack?: string | null;
  /** The parent will prepare this document in its turn. */
  _unprepared?: boolean;
}

interface Class<D> {
  documentName: DocumentName;
  prototype: D;
}

function checkScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope))
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

/** Identity, permissions and writing. */
export class Document extends DataModel {
  declare static readonly documentName: DocumentName;

  declare _id: string | null;
  declare flags: Data;
  declare readonly parent: ClientDocument | null;
  declare readonly pack: string | null;

  static get implementation(): typeof ClientDocument {
    return getDocumentClass(this.documentName as string);
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName];
  }

  static canUserCreate(user: User): boolean {
    return permits({
      user,
      action: "create",
      name: this.documentName,
      data: { author: user.id },
      embedded: false,
      isOwner: false,
    });
  }

  static async create<D>(this: Class<D>, data: object, options: WriteOptions = {}): Promise<D | undefined> {
    const many = Array.isArray(data);
    const created = await modify({
      ...options,
      action: "create",
      documentName: this.documentName,
      data: many ? data : [data],
    });
    return (many ? created : created[0]) as D | undefined;
  }

  static createDocuments<D>(this: Class<D>, data: object[], options: WriteOptions = {}): Promise<D[]> {
    return modify({ ...options, action: "create", documentName: this.documentName, data }) as Promise<D[]>;
  }

  static updateDocuments(updates: object[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return modify({ ...options, action: "update", documentName: this.documentName, updates });
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<ClientDocument[]> {
    const all = options.deleteAll
      ? (options.parent?.getEmbeddedCollection(this.documentName) ?? game.collections.get(this.documentName))
      : null;
    return modify({ ...options, action: "delete", documentName: this.documentName, ids: all ? [...all.keys()] : ids });
  }

  /** Null until the document is stored. */
  get id(): string {
    return this._id as string;
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof Document).documentName;
  }

  get collectionName(): string {
    return KINDS[this.documentName].collection;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack ? `Compendium.${this.pack}` : null);
    return `${prefix ? `${prefix}.` : ""}${this.documentName}${this.id ? `.${this.id}` : ""}`;
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack, { strict: true }).getUserLevel(user);
    return (
      ownLevel(this.documentName, this._source, user.id, this.isEmbedded) ??
      this.parent?.getUserLevel(user) ??
      LEVELS.NONE
    );
  }

  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, data: Data = action === "create" ? this._source : {}): boolean {
    const isOwner = this.testUserPermission(user, "OWNER");
    return permits({ user, action, name: this.documentName, data, embedded: this.isEmbedded, isOwner });
  }

  async update(changes: Data = {}, options: WriteOptions = {}): Promise<this | undefined> {
    const updates = [{ ...changes, _id: this.id }];
    const [updated] = await modify({
      ...options,
      action: "update",
      documentName: this.documentName,
      updates,
      parent: this.parent,
      pack: this.pack,
    });
    return updated && this;
  }

  async delete(options: WriteOptions = {}): Promise<this | undefined> {
    const [deleted] = await modify({
      ...options,
      action: "delete",
      documentName: this.documentName,
      ids: [this.id],
      parent: this.parent,
      pack: this.pack,
    });
    return deleted && this;
  }

  override clone(
    changes: Data = {},
    { save = false, keepId = false, ...context } = {},
  ): this | Promise<this | undefined> {
    const copy = super.clone(keepId ? changes : { _id: null, ...changes }, { pack: this.pack, ...context }) as this;
    if (!save) return copy;
    return (this.constructor as typeof Document).create(copy, {
      parent: this.parent,
      keepId,
      ...context,
    }) as Promise<this>;
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  unsetFlag(scope: string, key: string): Promise<this | undefined> {
    return this.setFlag(scope, key, _del);
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const child = KINDS[this.documentName].embedded?.find((each) => each === name || KINDS[each].collection === name);
    if (!child) throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return Reflect.get(this, KINDS[child].collection) as EmbeddedCollection;
  }

  getEmbeddedDocument(name: string, id: string): ClientDocument | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  protected override _configure({ pack }: DocumentContext): void {
    Object.defineProperty(this, "pack", { value: pack ?? this.parent?.pack ?? null });
  }

  /** Children are left as they are, to migrate themselves. */
  protected override _migrated(data: Data): Data {
    const own = omit(data, ...this._embeddedKeys());
    const migrated = (this.constructor as typeof Document).migrateData(deepClone(own));
    const Model = modelFor(this.documentName, data.type ?? asData(this._source).type ?? "base");
    if (Model && isPlainObject(migrated.system)) migrated.system = Model.migrateData(migrated.system);
    return { ...omit(data, ...Object.keys(own)), ...migrated };
  }

  /** Children named in an update are merged by id. */
  protected override _merged(changes: Data): Data {
    const merged = super._merged(changes);
    for (const key of this._embeddedKeys().filter((each) => Array.isArray(changes[each]))) {
      const children = new Map<string, Data>(listAt(this._source, key).map((child) => [child._id, child]));
      for (const child of changes[key] as Data[]) {
        const _id = (child._id as string | undefined) ?? randomID();
        children.set(_id, applyChanges(children.get(_id) ?? {}, { ...child, _id }));
      }
      merged[key] = [...children.values()];
    }
    return merged;
  }

  protected _embeddedKeys(): string[] {
    return (KINDS[this.documentName].embedded ?? []).map((name) => KINDS[name].collection);
  }
}
