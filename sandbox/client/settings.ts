import { listAt } from "../shared/changes.ts";
import type { Source } from "../shared/protocol.ts";
import { type Data, deepClone } from "../shared/utils.ts";
import { DataModel } from "./data/data-model.ts";
import { DataField } from "./data/fields.ts";
import { modify } from "./database/requests.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: never) => unknown;
}

export interface MenuConfig {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(options: Data | boolean): unknown };
}

type Registered<T> = T & { id: string; namespace: string; key: string };
export type ClientStorage = Pick<Storage, "getItem" | "setItem">;

function cast(type: unknown, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value), undefined as never);
  if (value === null || value === undefined) return value;
  if (type === String || type === Number || type === Boolean) return (type as (value: unknown) => unknown)(value);
  return typeof type === "function" && type.prototype instanceof DataModel
    ? new (type as typeof DataModel)(value)
    : value;
}

export class ClientSettings {
  readonly settings = new Map<string, Registered<SettingConfig>>();
  readonly menus = new Map<string, Registered<MenuConfig>>();
  readonly #storage: ClientStorage;

  constructor(storage: ClientStorage) {
    this.#storage = storage;
  }

  register(namespace: string, key: string, config: SettingConfig): void {
    const id = `${namespace}.${key}`;
    const initial = config.default ?? (config.type instanceof DataField ? config.type.getInitialValue() : null);
    this.settings.set(id, { scope: "client", ...config, default: initial, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    const id = `${namespace}.${key}`;
    this.menus.set(id, { ...config, id, namespace, key: id });
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json =
      config.scope === "client" ? this.#storage.getItem(this.#storageKey(config.id)) : this.#stored(config)?.value;
    return cast(config.type, typeof json === "string" ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace: string, key: string, value: unknown, options: object = {}): Promise<unknown> {
    const config = this.#config(namespace, key);
    const { id, type, scope } = config;
    const cleaned = type instanceof DataField ? type.clean(value) : cast(type, value);
    const [failure] = type instanceof DataField ? type._failures(cleaned, id, {}) : [];
    if (failure) throw new Error(failure);
    const json = JSON.stringify(cleaned ?? config.default);
    if (scope === "client") this.#setLocal(id, json);
    else if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
    else await this.#setStored(config, json, options);
    return this.get(namespace, key);
  }

  _changed(id: string): void {
    const config = this.settings.get(id);
    config?.onChange?.(this.get(config.namespace, config.key) as never);
  }

  #config(namespace: string, key: string): Registered<SettingConfig> {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }

  #stored({ id, scope }: Registered<SettingConfig>): Source | undefined {
    return listAt(game._stored, "settings").find(
      ({ key, user }) => key === id && (scope === "world" || user === game.userId),
    );
  }

  /** One browser plays several people here, so each gets their own client settings. */
  #storageKey(id: string): string {
    return `${game.userId}.${id}`;
  }

  #setLocal(id: string, json: string): void {
    if (this.#storage.getItem(this.#storageKey(id)) === json) return;
    this.#storage.setItem(this.#storageKey(id), json);
    this._changed(id);
    Hooks.callAll("clientSettingChanged", id, JSON.parse(json), {});
  }

  async #setStored(config: Registered<SettingConfig>, value: string, options: object): Promise<void> {
    const stored = this.#stored(config);
    const user = config.scope === "user" ? game.userId : null;
    if (stored)
      await modify({ ...options, action: "update", documentName: "Setting", updates: [{ _id: stored._id, value }] });
    else
      await modify({ ...options, action: "create", documentName: "Setting", data: [{ key: config.id, value, user }] });
  }
}
