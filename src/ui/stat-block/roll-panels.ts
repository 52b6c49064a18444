// The panels that list what can be rolled, each entry with its chance.
import { isAtHand } from "../../data/actor/equipment.ts";
import { isSorcerer } from "../../data/sorcery/sorcerer.ts";
import { t } from "../../foundry/words.ts";
import type { WeaponItem } from "../../play/actor/fighter.ts";
import { parryingWeapons, parryPenalty } from "../../play/combat/defences.ts";
import { planBlow } from "../../play/combat/plan-blow.ts";
import { planCheck } from "../../play/rolls/checks.ts";
import { follows } from "../../rules/magic/magic-points.ts";
import { leastIntensity } from "../../rules/temple/temple-spell.ts";
import { type ItemRow, itemRow, byName } from "../actor/item-rows.ts";
import { CAST_ACTIONS } from "../cast/magic-panels.ts";
import { skillDrag, checkActions } from "../check/check-dialog.ts";
import { weaponTraits, weaponsPanel } from "../combat/weapons-panel.ts";
import { effectsAt } from "../effects/effect-words.ts";
import { traitWords } from "../effects/spell-traits.ts";
import { gearTraits } from "../goods/gear-traits.ts";
import { percent } from "../kit/figures.ts";
import type { Panel } from "../kit/panel.ts";
import { runeSpellRows } from "../sorcery/spells-panel.ts";
import { listedSkills, besidesWeapons } from "./listed-skills.ts";

/** What `stat-block/rolls` draws for an item or a skill. */
interface Entry extends Partial<ItemRow> {
  name: string;
  act: string;
  skill?: string;
  modifier?: number;
  /** What its button is called, if not by its name alone. */
  label?: string;
  chance?: string;
  damage?: string;
  detail?: string;
  /** Its tooltip. */
  hint?: string;
  /** It isn't to hand as things stand. */
  idle?: boolean;
  thrown?: boolean;
}

const template = "stat-block/rolls";

function attackEntry(actor: Actor, weapon: WeaponItem): Entry {
  const { inHand, thrown, effects } = weapon.system;
  const [damage, ...traits] = weaponTraits(actor, weapon);
  const detail = [...traits, ...effectsAt({ effects }, 1), ...(inHand ? [] : [t("StatBlock.notInHand")])];
  return {
    ...itemRow(weapon),
    act: "attack",
    chance: percent(planBlow(actor, weapon, null, {}).plan.chance),
    damage,
    detail: detail.join(" · "),
    idle: !inHand,
    thrown: thrown > 0,
  };
}

const isShield = ({ system }: WeaponItem): boolean => system.kind === "shield";

export const attacksPanel: Panel<Actor> = {
  template,
  view(actor) {
    const order = (weapon: WeaponItem): number => (weapon.system.inHand ? 0 : 2) + Number(isShield(weapon));
    const weapons = byName(actor.itemTypes.weapon.filter(({ system }) => isAtHand(system)));
    return {
      heading: t("StatBlock.attacks"),
      shape: "rows",
      entries: weapons.toSorted((a, b) => order(a) - order(b)).map((weapon) => attackEntry(actor, weapon)),
      empty: t("StatBlock.unarmed"),
    };
  },
  actions: weaponsPanel.actions,
};

function skillEntry(actor: Actor, id: string, modifier = 0): Entry {
  const { name, chance } = planCheck(actor, id, modifier);
  return { name, act: "check", skill: id, modifier, drag: skillDrag(actor, id), chance: percent(chance) };
}

function parryEntry(actor: Actor, weapon: WeaponItem): Entry {
  const { pointsLeft: left, fullPoints: full } = weapon.system;
  return {
    ...skillEntry(actor, weapon.system.skillId("parry"), -parryPenalty(actor, weapon)),
    detail: t("Weapon.points", { left, full }),
  };
}

export const defencesPanel: Panel<Actor> = {
  template,
  view: (actor) => ({
    heading: t("StatBlock.defences"),
    shape: "tiles",
    entries: [...parryingWeapons(actor).map((weapon) => parryEntry(actor, weapon)), skillEntry(actor, "dodge")],
  }),
  actions: checkActions,
};

function castEntry(row: ItemRow, chance: string, detail: string): Entry {
  return { ...row, act: "cast", label: t("Cast.title", { name: row.name }), chance, detail };
}

function spellEntry(spell: Item.OfType<"spell">): Entry {
  const cost = leastIntensity(spell.system);
  return {
    ...castEntry(itemRow(spell), percent(spell.system.skill), t("Magic.from", { cost })),
    hint: [...effectsAt(spell.system, cost), ...traitWords(spell.system)].join(" · "),
  };
}

function magicEntries(actor: Actor): Entry[] {
  const spells = follows(actor.system.tradition, "temple") ? byName(actor.itemTypes.spell) : [];
  const recipes = isSorcerer(actor) ? runeSpellRows(actor) : [];
  return [
    ...spells.map(spellEntry),
    ...recipes.map((row) => castEntry(row, row.chance, row.tags.join(" · "))),
    ...byName(devicesOf(actor)).map((device) => ({
      ...castEntry(itemRow(device), "", gearTraits(device)),
      label: t("Equipment.useNamed", { name: device.name }),
    })),
  ];
}

function devicesOf(actor: Actor): Item.OfType<"gear">[] {
  return actor.itemTypes.gear.filter(({ system }) => system.device && isAtHand(system));
}

const hasMagic = (actor: Actor): boolean => actor.system.tradition !== "none" || devicesOf(actor).length > 0;

export const magicPanel: Panel<Actor> = {
  template,
  visible: hasMagic,
  view: (actor) => ({
    heading: t("Tab.magic"),
    shape: "tiles",
    entries: magicEntries(actor),
    empty: t("StatBlock.noSpells"),
  }),
  actions: CAST_ACTIONS,
};

const MOST_CHARACTER_SKILLS = 8;

/** All of an NPC's, and a character's best. Those that stand elsewhere, or are never rolled by themselves, are left out. */
export const chiefSkillsPanel: Panel<Actor> = {
  template,
  view(actor) {
    const isNpc = actor.type === "npc";
    const skills = (isNpc ? listedSkills(actor) : besidesWeapons(actor)).filter(
      ({ id, category }) => id !== "dodge" && category !== "magic",
    );
    const chief = isNpc
      ? skills
      : skills
          .filter(({ id }) => id !== "speakOwn")
          .toSorted((a, b) => b.total - a.total)
          .slice(0, MOST_CHARACTER_SKILLS);
    return {
      heading: t(isNpc ? "Tab.skills" : "StatBlock.bestSkills"),
      shape: "lines",
      entries: byName(chief.map(({ id }) => skillEntry(actor, id))),
    };
  },
  actions: checkActions,
};
