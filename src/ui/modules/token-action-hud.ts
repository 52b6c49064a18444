/* The Token Action HUD Core module, which takes a system's actions from subclasses of its own classes. */

import { isAtHand } from "../../data/actor/equipment.ts";
import { skillName } from "../../data/actor/skills.ts";
import { callModuleHook } from "../../foundry/hooks.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { attackSkillWith } from "../../play/actor/fighter.ts";
import { BODY_AND_MIND, CHARACTERISTIC_ROLL } from "../../rules/core/characteristics.ts";
import { byName } from "../actor/item-rows.ts";
import { use } from "../hotbar/hotbar.ts";
import { percent } from "../kit/figures.ts";

interface HudAction {
  id: string;
  name: string;
  img?: string | null;
  info1?: { text: string };
  onClick(): unknown;
}

export interface HudCore {
  api: {
    ActionHandler: new () => {
      actor?: Actor | null;
      addActions(actions: HudAction[], group: { id: string; type: string }): void;
    };
    SystemManager: new () => object;
  };
}

function itemAction(item: Item, chance?: number): HudAction {
  const info = chance === undefined ? {} : { info1: { text: percent(chance) } };
  return { id: item.id ?? "", name: item.name, img: item.img, ...info, onClick: () => use(item.uuid) };
}

function checkAction(actor: Actor, id: string, name: string, chance: number): HudAction {
  return { id, name, info1: { text: percent(chance) }, onClick: () => use(actor.uuid, id) };
}

const GROUPS: Record<string, (actor: Actor) => HudAction[]> = {
  weapons: (actor) =>
    actor.itemTypes.weapon
      .filter((weapon) => isAtHand(weapon.system))
      .map((weapon) => itemAction(weapon, attackSkillWith(actor, weapon))),
  spells: ({ itemTypes }) => [
    ...itemTypes.spell.map((spell) => itemAction(spell, spell.system.skill)),
    ...itemTypes.runeSpell.map((spell) => itemAction(spell)),
    ...itemTypes.gear.filter(({ system }) => system.device && isAtHand(system)).map((device) => itemAction(device)),
  ],
  skills: (actor) =>
    Object.values(actor.system.allSkills)
      .filter(({ total, category }) => total > 0 && !["attack", "parry", "magic"].includes(category))
      .map((skill) => checkAction(actor, skill.id, skillName(skill), skill.total)),
  characteristics: (actor) =>
    BODY_AND_MIND.map((id) => checkAction(actor, id, nameIn("Stat", id), actor.system.stats[id] * CHARACTERISTIC_ROLL)),
};

export function offerActions({ api }: HudCore): void {
  class ActionHandler extends api.ActionHandler {
    buildSystemActions(): void {
      const { actor } = this;
      if (!actor?.isOwner) return;
      for (const [id, actionsOf] of Object.entries(GROUPS))
        this.addActions(byName(actionsOf(actor)), { id, type: "system" });
    }
  }

  class SystemManager extends api.SystemManager {
    getActionHandler(): object {
      return new ActionHandler();
    }

    /** The module's own handler calls each action's `onClick`. */
    getAvailableRollHandlers(): Record<string, string> {
      return { core: game.system.title };
    }

    registerDefaults(): object {
      const groups = Object.keys(GROUPS).map((id) => ({
        id,
        name: t(`Hud.${id}`),
        listName: t(`Hud.${id}`),
        type: "system",
      }));
      const layout = groups.map((group) => {
        const { id, name } = group;
        return { nestId: id, id, name, groups: [{ ...group, nestId: `${id}_${id}` }] };
      });
      return { groups, layout };
    }
  }

  callModuleHook("tokenActionHudSystemReady", { api: { SystemManager, requiredCoreModuleVersion: "2" } });
}
