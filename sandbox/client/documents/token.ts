import { applyDelta } from "../../shared/actor-delta.ts";
import { asData } from "../../shared/changes.ts";
import { CONST } from "../../shared/constants.ts";
import type { Source } from "../../shared/protocol.ts";
import { type Data, deepClone, getProperty } from "../../shared/utils.ts";
import { getDocumentClass } from "../config.ts";
import { DataModel } from "../data/data-model.ts";
import { ArrayField, DocumentIdField, NumberField, ObjectField, type Schema } from "../data/fields.ts";
import type { Point } from "../data/grid.ts";
import { tokenBases } from "../database/token-bases.ts";
import { game } from "../game.ts";
import { screen } from "../screen.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument, type DocumentContext } from "./client-document.ts";
import type { Combatant } from "./combatant.ts";
import { boolean, identity, integer, number } from "./common-fields.ts";
import { DEFAULT_LEVEL_ID } from "./level.ts";
import type { RegionDocument } from "./region.ts";
import type { Scene } from "./scene.ts";
import { prototypeTokenFields } from "./token-fields.ts";
import { firstCheckpoint } from "./token-path.ts";
import type { User } from "./user.ts";

/** Each unlinked token's actor, and the two sources that it was last built from. */
const synthetic = new WeakMap<TokenDocument, { actor: Actor; base: Data; delta: unknown }>();

/** Where each token that is being animated still appears to be. */
const animated = new WeakMap<TokenDocument, Point>();
const ANIMATION_MS = 250;

type BarAttribute = { type: "bar" | "value"; attribute: string; value: number; max?: number; editable: boolean };

export class TokenDocument extends ClientDocument {
  static override readonly documentName = "Token";

  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  /** While a move is animated, `x` and `y` lag behind the stored ones. */
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare level: string;
  declare rotation: number;
  declare lockRotation: boolean;
  declare displayName: number;
  declare displayBars: number;
  declare hidden: boolean;
  declare disposition: number;
  declare texture: { src: string };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...prototypeTokenFields(),
      actorId: new DocumentIdField(),
      delta: new ObjectField(),
      x: integer(0),
      y: integer(0),
      elevation: number(0),
      level: new DocumentIdField({ initial: DEFAULT_LEVEL_ID }),
      sort: integer(0),
      hidden: boolean(),
      locked: boolean(),
      _movementHistory: new ArrayField(new ObjectField()),
    };
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  /** An unlinked token's actor has the same id as the base actor; only its UUID differs. */
  get actor(): Actor | null {
    const { baseActor } = this;
    if (!baseActor || this.actorLink) return baseActor;
    const [base, delta, known] = [
      tokenBases.get(baseActor.id) ?? baseActor._source,
      this._source.delta,
      synthetic.get(this),
    ];
    if (known?.base === base && known.delta === delta) return known.actor;
    const source = applyDelta(base as Source, asData(delta));
    const context = { parent: this, _unprepared: true };
    known?.actor._load(source, context);
    const actor = known?.actor ?? new (getDocumentClass("Actor"))(source, context);
    synthetic.set(this, { actor, base, delta });
    actor._safePrepareData();
    return actor;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get object(): object | null {
    return this.parent === game.scenes.viewed ? screen.placeable(this) : null;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get movementHistory(): (Point & { cost: number })[] {
    return this._source._movementHistory as (Point & { cost: number })[];
  }

  get regions(): Set<RegionDocument> {
    return new Set(this.parent?.regions.filter((region) => this.testInsideRegion(region)));
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  override prepareBaseData(): void {
    Object.assign(this, animated.get(this));
  }

  override prepareDerivedData(): void {
    if (synthetic.has(this)) void this.actor;
    for (const key of ["light", "sight", "detectionModes"])
      Object.defineProperty(this, key, { configurable: true, get: () => this._withEffects(key), set: () => undefined });
  }

  /** Foundry prepares a token again when its actor's effects change. Here the result is worked out as it is read. */
  protected _withEffects(field: string): unknown {
    const data = { [field]: deepClone(this._source[field]) };
    const changes = Object.values(this.actor?.tokenActiveEffectChanges ?? {}).flat();
    for (const change of changes.filter(({ key }) => key.startsWith(`${field}.`)))
      getDocumentClass("ActiveEffect").applyChange(data as unknown as ClientDocument, change);
    return data[field];
  }

  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation }: Partial<Point> = {}): Required<Point> {
    const size = this.parent?.grid.size ?? 100;
    return { x: x + (this.width * size) / 2, y: y + (this.height * size) / 2, elevation };
  }

  testInsideRegion(region: RegionDocument): boolean {
    return region.testPoint(this.getCenterPoint(this._source));
  }

  /** Moves as a drag does: in one update up to each region that listens, with the rest pending. */
  async move(destination: Point): Promise<boolean> {
    const { x, y } = this._source as Data & Point;
    const heading = (Math.atan2(destination.y - y, destination.x - x) * 180) / Math.PI;
    const turning = !this.lockRotation && (destination.x !== x || destination.y !== y);
    const checkpoint = firstCheckpoint(this, { x, y }, destination);
    const end = checkpoint ?? destination;
    const cost = this.parent?.grid.measurePath([{ x, y }, end]).distance ?? 0;
    const history = this.combatant?.parent?.started && {
      _movementHistory: [...this.movementHistory, { ...end, cost }],
    };
    const changes = { ...end, ...history, ...(turning && { rotation: (heading + 270) % 360 }) };
    const moved = await this.update(changes, { _pending: checkpoint ? [destination] : [] });
    return moved && checkpoint ? this.move(destination) : !!moved;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  /** Only a NumberField can be edited from the token. */
  getBarAttribute(bar: "bar1" | "bar2"): BarAttribute | null {
    const { attribute } = this[bar];
    const system = this.actor?.system;
    if (!attribute || !system) return null;
    const editable = (path: string): boolean =>
      system instanceof DataModel && system.schema.getField(path) instanceof NumberField;
    const found = getProperty(system, attribute) as number | { value?: number; max?: number } | undefined;
    if (typeof found === "number") return { type: "value", attribute, value: found, editable: editable(attribute) };
    if (found?.value === undefined || found.max === undefined) return null;
    return { type: "bar", attribute, value: found.value, max: found.max, editable: editable(`${attribute}.value`) };
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (!active) await this.combatant?.delete();
    else if (!this.inCombat) {
      const sceneId = this.parent?.id;
      const combat = game.combat ?? (await getDocumentClass("Combat").create({ scene: sceneId, active: true }));
      await combat?.createEmbeddedDocuments("Combatant", [
        { tokenId: this.id, sceneId, actorId: this.actorId, hidden: this.hidden },
      ]);
    }
    return this.inCombat;
  }

  override _load(source: Source, context?: DocumentContext): void {
    const from = { x: this.x, y: this.y };
    const { x, y } = this._source;
    if (this.parent?.isView && ((source.x ?? x) !== x || (source.y ?? y) !== y)) {
      animated.set(this, from);
      setTimeout(() => {
        if (animated.get(this) !== from) return;
        animated.delete(this);
        Object.assign(this, { x: this._source.x, y: this._source.y });
      }, ANIMATION_MS);
    }
    super._load(source, context);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(synthetic.get(this)?.actor.apps ?? {})) void app.close({ submit: false });
    if (userId !== game.userId) return;
    for (const combatant of game.combats.contents.flatMap((combat) => combat.getCombatantsByToken(this)))
      void combatant.delete();
  }
}
