/** The parts of Foundry's documents that the screen reads. */
import type { ApplicationV2 } from "./api/application.ts";

export type Data = Record<string, unknown>;

export interface Point {
  x: number;
  y: number;
}

export interface Documents<T> extends Iterable<T> {
  size: number;
  contents: T[];
  get(id: string | null | undefined): T | undefined;
}

export interface Field {
  label?: string;
  hint?: string;
  choices?: Choices | (() => Choices);
  fields?: Record<string, Field>;
}
export type Choices = Record<string, string> | string[];

export interface Doc {
  id: string;
  uuid: string;
  documentName: string;
  name: string;
  type?: string;
  img?: string | null;
  sort?: number;
  pack?: string | null;
  parent: Doc | null;
  folder?: Doc | null;
  system?: { schema?: Field };
  ownership?: Record<string, number>;
  schema: Field;
  _source: Data;
  apps: Record<string, ApplicationV2>;
  sheet: ApplicationV2 | null;
  isOwner: boolean;
  visible: boolean;
  testUserPermission(user: User, level: number | string): boolean;
  canUserModify(user: User, action: string): boolean;
  validate(options: Data): boolean;
  toObject(): Data;
  toDragData(): Data;
  exportToJSON(): void;
  importFromJSON(json: string): Promise<unknown>;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Data[], options?: Data): Promise<Doc[]>;
  updateEmbeddedDocuments(name: string, updates: Data[]): Promise<Doc[]>;
}

export interface DocumentClass {
  new (data: Data, context?: Data): Doc;
  documentName: string;
  create(data: Data, options?: Data): Promise<Doc | undefined>;
  deleteDocuments(ids: string[]): Promise<unknown>;
  fromDropData(data: Data): Promise<Doc>;
}

export interface Effect extends Doc {
  statuses: Set<string>;
  disabled: boolean;
  isTemporary: boolean;
  showIcon: number;
}

export interface Item extends Doc {
  effects: Documents<Effect>;
}

export interface Actor extends Item {
  items: Documents<Item>;
  token: TokenDocument | null;
  statuses: Set<string>;
  getTokenDocument(data: Data): Promise<Doc>;
  toggleStatusEffect(id: string): Promise<unknown>;
  modifyTokenAttribute(attribute: string, value: number, isDelta: boolean, isBar: boolean): Promise<unknown>;
}

export interface TokenDocument extends Doc, Point {
  width: number;
  height: number;
  hidden: boolean;
  disposition: number;
  actorId: string | null;
  actor: Actor | null;
  texture: { src: string | null };
  bar1: { attribute: string | null };
  bar2: { attribute: string | null };
  getCenterPoint(): Point;
  getBarAttribute(bar: string): { attribute: string; value: number; max?: number; editable?: boolean } | null;
  toggleCombatant(): Promise<unknown>;
}

export interface Shape extends Point {
  type: string;
  width?: number;
  height?: number;
  radius?: number;
  radiusX?: number;
  radiusY?: number;
  length?: number;
  rotation?: number;
  points?: number[];
}

export interface Region extends Doc {
  color: unknown;
  behaviors: Documents<Doc>;
}

export interface Scene extends Doc {
  active: boolean;
  width: number;
  height: number;
  grid: { size: number; distance: number; units: string };
  tokens: Documents<TokenDocument>;
  regions: Documents<Region>;
  view(): Promise<unknown>;
  activate(): Promise<unknown>;
}

export interface Roll {
  formula: string;
  total: number;
  dice: { faces: number; results: { result: number }[] }[];
  toMessage(data?: Data, options?: Data): Promise<unknown>;
}

export interface Message extends Doc {
  author: User | null;
  speaker: { alias?: string };
  content: string;
  flavor?: string;
  timestamp: number;
  whisper: string[];
  blind: boolean;
  rolls: Roll[];
  isContentVisible: boolean;
  renderHTML(): Promise<HTMLElement>;
}

export interface Combatant extends Doc {
  initiative: number | null;
  hidden: boolean;
  tokenId: string | null;
}

export interface Combat extends Doc {
  round: number;
  started: boolean;
  turns: Combatant[];
  combatant?: Combatant | null;
  combatants: Documents<Combatant>;
  rollInitiative(ids: string[]): Promise<unknown>;
  startCombat(): Promise<unknown>;
  nextTurn(): Promise<unknown>;
  nextRound(): Promise<unknown>;
  previousRound(): Promise<unknown>;
}

export interface Macro extends Doc {
  execute(): unknown;
}

export interface User extends Doc {
  isGM: boolean;
  active: boolean;
  character: Actor | null;
  hotbar: Record<number, string>;
  targets: Set<{ id: string }>;
  broadcastActivity(activity: Data): void;
  can(permission: string): boolean;
  assignHotbarMacro(macro: Doc | null, slot: number, options?: Data): Promise<unknown>;
}

export interface IndexEntry {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
}

export interface Pack {
  collection: string;
  documentName: string;
  title: string;
  locked: boolean;
  visible?: boolean;
  getIndex(): Promise<Documents<IndexEntry>>;
  getDocument(id: string): Promise<Doc | null | undefined>;
}

export interface WorldCollection<T = Doc> extends Documents<T> {
  fromCompendium(document: Doc, options?: Data): Data;
  importFromCompendium(pack: Pack, id: string): Promise<Doc>;
}
