import { type EmbedConfig, embedOf } from "../../foundry/embeds.ts";
import { group, html, whole, text, plain } from "../../foundry/fields.ts";
import { bodyState, type BodyState } from "../../rules/combat/body.ts";
import type { Injuries } from "../../rules/combat/hit-point-entries.ts";
import { type Condition, paceOf } from "../../rules/conditions/conditions.ts";
import { drainedConditions } from "../../rules/conditions/drained.ts";
import { present } from "../../rules/core/change.ts";
import { CHARACTERISTIC_LIMIT, CHARACTERISTICS, type Characteristic } from "../../rules/core/characteristics.ts";
import { replayed } from "../../rules/core/entry-log.ts";
import { recordOf } from "../../rules/core/records.ts";
import { CATEGORIES } from "../../rules/core/skills.ts";
import { bonusesFrom } from "../../rules/effects/rolled-effect.ts";
import type { MagicPointState } from "../../rules/magic/magic-point-entries.ts";
import { magicPointStorage } from "../../rules/magic/magic-points.ts";
import { armorInWalls } from "../../rules/map/exposure.ts";
import { spellArmor, type RunningSpell } from "../../rules/running/running-spell.ts";
import { effectiveMagicBonus } from "../../rules/temple/magic-bonus.ts";
import { bodyFields } from "./body-fields.ts";
import { campaignFields } from "./campaign-fields.ts";
import { causesOf } from "./causes.ts";
import { creatureField } from "./condition-fields.ts";
import { moveEffectsToBonus } from "./effect-bonuses.ts";
import { wornPieces } from "./equipment.ts";
import { format1Fields, hasFormat1Records, fromFormat1 } from "./format-1.ts";
import { hitPointReplayOf, buildOf } from "./hit-points.ts";
import { magicFields } from "./magic-fields.ts";
import { magicPointReplayOf, magicPointsAt } from "./magic-points.ts";
import { playFields, type PlayRecords } from "./play-fields.ts";
import { recordsInPlay, playStateOf } from "./play-state.ts";
import { skillsField, type Skill, skillIdsOf, allSkillsOf, highestTempleSkillOf } from "./skills.ts";
import { sorceryFields } from "./sorcery-fields.ts";
import { completeCreation, completeUpdate } from "./write-rules.ts";

const defineSchema = () => ({
  characteristics: group(recordOf(CHARACTERISTICS, (id) => whole(id === "mag" ? 0 : 11, 0, CHARACTERISTIC_LIMIT))),
  skills: skillsField(),
  skillOffsets: plain<Record<string, number>>(),
  ...bodyFields(),
  ...magicFields(),
  creature: creatureField(),
  ...sorceryFields(),
  ...campaignFields(),
  ...playFields(),
  ...format1Fields(),
  /** A line for the GM. */
  howItFights: text(),
  notes: html(),
});

/** Gives an object a property that is worked out when it is read. An Active Effect that sets it changes nothing. */
function defineDerived<Holder>(holder: Holder, key: keyof Holder, get: () => unknown): void {
  Object.defineProperty(holder, key, { get, set: () => undefined, enumerable: true, configurable: true });
}

type Model = foundry.abstract.TypeDataModel<ReturnType<typeof defineSchema>, Actor.Implementation>;

// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging -- prepareBaseData assigns every record.
export interface ActorModel extends PlayRecords {}

/** Characters and NPCs alike. Spells and effects change the derived values here, never the stored ones. */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging -- As above.
export class ActorModel extends foundry.abstract.TypeDataModel<ReturnType<typeof defineSchema>, Actor.Implementation> {
  static override defineSchema = defineSchema;

  /** What Active Effects aim at: a number for each characteristic, skill and skill category, by its id. */
  declare bonus: Record<string, number>;
  /** The characteristics with their bonuses. */
  declare stats: Record<Characteristic, number>;
  declare allSkills: Record<string, Skill>;
  declare body: BodyState;
  /** What the log of hit points comes to. */
  declare injuries: Injuries;
  /** What the log of MP comes to, as of its last entry. */
  declare magicPointPool: MagicPointState;
  /** A later time whose MP still show, between the clock's going back and the entry that keeps them. */
  declare paidUpTo: number;
  declare spells: RunningSpell[];
  declare highestTempleSkill: number;
  declare earnedBonus: number;
  declare effectiveBonus: number;

  /** The conditions that come of characteristics held at 0. */
  get drained(): Condition[] {
    return drainedConditions(this.characteristics, this.stats, this.creature);
  }

  /** Whatever caused each. It is worked out when it is read, since MP follow the clock. */
  get conditions(): ReadonlySet<Condition> {
    return new Set(causesOf(this.parent).map(({ condition }) => condition));
  }

  /** The metres moved in a round, with spells and conditions. */
  get speed(): number {
    return Math.max(0, this.move + (this.bonus.move ?? 0)) * paceOf(this.conditions);
  }

  override toEmbed(config: EmbedConfig, options: object): Promise<HTMLElement | null> {
    return embedOf(this.parent, config, options);
  }

  override prepareBaseData(): void {
    if (hasFormat1Records(this._source)) Object.assign(this, fromFormat1(this.parent, this._source));
    Object.assign(this, recordsInPlay(this.parent));
    const subjects = [...CHARACTERISTICS, ...CATEGORIES, ...skillIdsOf(this.parent), "move", "resistance", "wornArmor"];
    this.bonus = recordOf(subjects, () => 0);
  }

  override prepareDerivedData(): void {
    moveEffectsToBonus(this);
    this.spells = present(this.running).map(([, spell]) => spell);
    for (const [subject, amount] of bonusesFrom(this.spells)) {
      this.bonus[subject] = (this.bonus[subject] ?? 0) + amount;
    }
    this.stats = recordOf(CHARACTERISTICS, (id) => Math.max(0, this.characteristics[id] + (this.bonus[id] ?? 0)));
    // Most actors are prepared far more often than their skills are read.
    let allSkills: Record<string, Skill> | undefined;
    defineDerived(this, "allSkills", () => (allSkills ??= allSkillsOf(this.parent)));
    this.#prepareBody();
    this.#prepareMagic();
  }

  #prepareBody(): void {
    this.injuries = replayed(playStateOf(this.parent).hitPointLog, hitPointReplayOf(this.parent));
    this.body = bodyState({
      ...buildOf(this.parent),
      wounds: Object.fromEntries(this.injuries.wounds),
      dead: this.injuries.dead || this.drained.includes("dead"),
      worn: wornPieces(this.parent).map(({ points, material, covers }) => ({
        points: points + (this.bonus.wornArmor ?? 0),
        material,
        covers,
      })),
      naturalArmor: this.naturalArmor + spellArmor(this.spells) + armorInWalls(this.walls),
    });
    Object.assign(this.hitPoints, this.body.hitPoints);
  }

  #prepareMagic(): void {
    const { int, pow, mag } = this.stats;
    const boost = mag - this.characteristics.mag;
    this.earnedBonus = Math.max(this.magicBonus, this.characteristics.mag);
    this.effectiveBonus = effectiveMagicBonus(this.earnedBonus + boost, int, pow);
    this.highestTempleSkill = highestTempleSkillOf(this.parent);
    this.magicPoints.max = magicPointStorage(this.tradition, pow, this.highestTempleSkill);
    this.magicPointPool = replayed(playStateOf(this.parent).magicPointLog, magicPointReplayOf(this.parent));
    this.paidUpTo = -Infinity;
    // MP follow the clock with no write and no new preparation, so they are worked out when they are read.
    defineDerived(this.magicPoints, "value", () =>
      magicPointsAt(this.parent, Math.max(game.time.worldTime, this.paidUpTo)),
    );
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<Model["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    completeCreation(this.parent, data);
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Model["_preUpdate"]>
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    completeUpdate(this.parent, changes);
  }
}
