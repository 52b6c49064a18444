import { omit } from "../../shared/changes.ts";
import { KINDS } from "../../shared/document-kinds.ts";
import type { Source } from "../../shared/protocol.ts";
import type { Data } from "../../shared/utils.ts";
import type { CompendiumCollection } from "../collections/compendium.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import type { WriteOptions } from "../database/requests.ts";
import { game } from "../game.ts";
import { screen } from "../screen.ts";
import { fromUuid } from "../uuid.ts";
import { Document, type DocumentContext } from "./document.ts";
import type { User } from "./user.ts";

export type { DocumentContext };

export interface DocumentApp {
  render(options?: boolean | Data, more?: Data): unknown;
  close(options?: Data): unknown;
}

export type DescendantChange = [
  parent: ClientDocument,
  collection: string,
  documents: ClientDocument[],
  details: unknown[],
  options: Data,
  userId: string,
];

const sheets = new WeakMap<ClientDocument, DocumentApp | null>();
/** The stored data that each document last loaded, which is never altered in place. */
const loaded = new WeakMap<ClientDocument, object>();

function typeModel({ system }: ClientDocument): TypeDataModel | undefined {
  return system instanceof TypeDataModel ? system : undefined;
}

/** Data preparation, the life cycle and the link to the screen. */
export class ClientDocument extends Document {
  declare name: string;
  declare type?: string;
  declare system?: object;
  declare readonly apps: Record<string, DocumentApp>;

  constructor(data: object = {}, context: DocumentContext = {}) {
    super(data, context);
    loaded.set(this, data);
  }

  static async fromDropData(data: { uuid?: string; data?: object }): Promise<ClientDocument> {
    const document = data.data ? new this.implementation(data.data) : await fromUuid(data.uuid);
    if (document?.documentName !== this.documentName)
      throw new Error(`Failed to resolve a ${this.documentName} from the dropped data.`);
    return document;
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get permission(): number {
    return game.user.isGM ? 3 : this.getUserLevel();
  }

  get visible(): boolean {
    return this.parent?.visible ?? this.testUserPermission(game.user, "LIMITED");
  }

  get compendium(): CompendiumCollection | null {
    return game.packs.get(this.pack) ?? null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet(): DocumentApp | null {
    if (!sheets.get(this)) sheets.set(this, screen.createSheet(this));
    return sheets.get(this) ?? null;
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  prepareData(): void {
    typeModel(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    typeModel(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const name of KINDS[this.documentName].embedded ?? []) {
      for (const child of this.getEmbeddedCollection(name)) child._safePrepareData();
    }
  }

  prepareDerivedData(): void {}

  createEmbeddedDocuments(name: string, data: object[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name: string, updates: object[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name: string, ids: string[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  toCompendium(_pack?: CompendiumCollection | null, { keepId = false } = {}): Data {
    return omit(this.toObject(), "sort", "ownership", ...(keepId ? [] : ["_id"]));
  }

  exportToJSON(): void {
    screen.saveFile(`fvtt-${this.documentName}-${this.name}.json`, JSON.stringify(this.toCompendium(), null, 2));
  }

  /** Replaces everything but the id, the place in the sidebar and the ownership. */
  async importFromJSON(json: string): Promise<this> {
    const imported = new (this.constructor as typeof ClientDocument)(JSON.parse(json) as Data);
    await this.update(omit(imported.toObject(), "_id", "folder", "sort", "ownership", "_stats"), {
      diff: false,
      recursive: false,
      noHook: true,
    });
    return this;
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return typeModel(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return typeModel(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return typeModel(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    typeModel(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    typeModel(this)?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close({ submit: false });
    typeModel(this)?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(...change: DescendantChange): void {
    this._descendantsChanged("create", change);
  }

  _onUpdateDescendantDocuments(...change: DescendantChange): void {
    this._descendantsChanged("update", change);
  }

  _onDeleteDescendantDocuments(...change: DescendantChange): void {
    this._descendantsChanged("delete", change);
  }

  _load(source: Source, context: DocumentContext = {}): void {
    if (source !== this._source && source !== loaded.get(this)) {
      this._source = this._checked(this._migrated(source));
      loaded.set(this, source);
    }
    this._initialize(context);
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}`, error);
    }
  }

  protected _descendantsChanged(action: string, [, collection, , details, options]: DescendantChange): void {
    if (options.render !== false) this.render(false, { renderContext: action + collection, renderData: details });
  }

  protected override _configure(context: DocumentContext): void {
    super._configure(context);
    Object.defineProperty(this, "apps", { value: {} });
  }

  protected override _initialize(context: DocumentContext): void {
    super._initialize(context);
    if (game._documentsReady && !context._unprepared) this._safePrepareData();
  }
}
