/** The screen reaches the data layer as a system does: through Foundry's globals. */
import type { ApplicationV2 } from "./api/application.ts";
import type * as D from "./document-types.ts";

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: D.Choices;
  range?: { min?: number; max?: number; step?: number };
  requiresReload?: boolean;
}

export interface SettingsMenu {
  name?: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

interface Game {
  user: D.User;
  users: D.Documents<D.User>;
  actors: D.WorldCollection<D.Actor>;
  items: D.WorldCollection<D.Item>;
  journal: D.WorldCollection;
  tables: D.WorldCollection;
  folders: D.Documents<D.Doc>;
  macros: D.WorldCollection<D.Macro>;
  messages: D.Documents<D.Message>;
  scenes: D.WorldCollection<D.Scene> & { viewed?: D.Scene | null; active?: D.Scene | null };
  documentTypes: Record<string, string[] | undefined>;
  combat: D.Combat | null | undefined;
  packs: D.Documents<D.Pack>;
  system: { title: string; version: string; documentTypes: Record<string, D.Data | undefined> };
  i18n: {
    lang: string;
    has(key: string): boolean;
    localize(key: string): string;
    format(key: string, data: D.Data): string;
  };
  settings: {
    settings: Map<string, Setting>;
    menus: Map<string, SettingsMenu>;
    register(namespace: string, key: string, config: D.Data): void;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };
}

interface Globals {
  game: Game;
  Hooks: {
    on<Args extends unknown[]>(hook: string, listener: (...args: Args) => unknown): number;
    call(hook: string, ...args: unknown[]): boolean;
    callAll(hook: string, ...args: unknown[]): void;
  };
  CONFIG: Record<string, { documentClass: D.DocumentClass } | undefined> & {
    ChatMessage: { modes: Record<string, { label: string }> };
    statusEffects: Record<string, { id: string; name: string; img: string }>;
  };
  Roll: { new (formula: string): D.Roll; validate(formula: string): boolean };
  ChatMessage: D.DocumentClass & { getSpeaker(): D.Data; applyMode(data: D.Data, mode: unknown): unknown };
  _replace(value: unknown): unknown;
  fromUuid(uuid: string): Promise<D.Doc | null>;
  foundry: {
    utils: {
      expandObject(flat: D.Data): D.Data;
      mergeObject(original: D.Data, other: D.Data, options?: D.Data): D.Data;
      getProperty(object: object, path: string): unknown;
    };
  };
}

export const page = globalThis as unknown as Globals;

export const OWNERSHIP = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

export function documentClass(name: string): D.DocumentClass {
  const config = page.CONFIG[name];
  if (!config) throw new Error(`The practice table has no ${name} documents.`);
  return config.documentClass;
}

/** The practice table's own words. */
export function words(key: string, data?: D.Data): string {
  return page.game.i18n.format(`PRACTICE.${key}`, data ?? {});
}

/** Foundry takes either a translation key or finished text for a label. Whatever looks like a key must be one. */
export function labelText(label: string): string {
  return page.game.i18n.localize(label);
}
