import { statusCauses, shownBy } from "../../data/actor/causes.ts";
import { actorAt, removal, creation } from "../../foundry/documents.ts";
import { iconPath, SYSTEM_ID } from "../../foundry/system.ts";
import { type Operation, iconEffect } from "../../foundry/v14.ts";
import { nameIn, shownName, t } from "../../foundry/words.ts";
import { type Condition, CONDITION_RULES, CONDITION_IDS } from "../../rules/conditions/conditions.ts";
import { present } from "../../rules/core/change.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import type { RunningSpell } from "../../rules/running/running-spell.ts";
import { cardById } from "../engine/card.ts";

interface Icon {
  /** What it shows: a condition, or a path in the actor's data. */
  shows: string;
  name: string;
  img: string;
  statuses: string[];
}

export function conditionIcon(condition: Condition): string {
  return iconPath(CONDITION_RULES[condition].icon ?? condition);
}

/** An effect that is a status and nothing more, as the token's menu makes them. */
export function isPlainStatus(effect: ActiveEffect): boolean {
  const changes = foundry.utils.getProperty(effect, "system.changes");
  return effect.statuses.size === 1 && !(Array.isArray(changes) && changes.length > 0);
}

/** Foundry shows everybody an icon's picture and name, so a private spell, or one among NPCs, goes unnamed. */
function spellLook(holder: Actor, { name, img, caster, card }: RunningSpell): Pick<Icon, "name" | "img"> {
  // A card that has been deleted may have been private.
  const wasPublic = !card || cardById(card)?.message.whisper.length === 0;
  const isKnown = wasPublic && (holder.hasPlayerOwner || actorAt(caster)?.hasPlayerOwner);
  return isKnown ? { name: shownName(name), img } : { name: t("Running.unnamed"), img: iconPath("spell") };
}

/** One for each spell, and one for each condition that no effect of a user's or a module's shows already. */
function wantedIcons(actor: Actor): Icon[] {
  const shown = new Set(statusCauses(actor).map(({ condition }) => condition));
  const conditions = [...actor.system.conditions]
    .filter((id) => !shown.has(id))
    .map((id) => ({ shows: id, name: nameIn("Condition", id), img: conditionIcon(id), statuses: [id] }));
  const spells = present(actor.system.running).map(([key, spell]) => {
    return { shows: `running.${key}`, ...spellLook(actor, spell), statuses: [] };
  });
  return [...conditions, ...spells];
}

/** Token icons are Active Effects that only show what the actor's own data says. */
export function iconMirror(after: Actor, live: Actor): Operation[] {
  const wanted = new Map(wantedIcons(after).map((icon) => [derivedId(icon.shows), icon]));
  const isStale = (id: string, effect: ActiveEffect): boolean =>
    shownBy(effect) ? !wanted.has(id) : !!after.system.lifted[id] && isPlainStatus(effect);
  const ids = live.effects.contents.flatMap((effect) => (effect.id && isStale(effect.id, effect) ? [effect.id] : []));
  const data = [...wanted]
    .filter(([id]) => !live.effects.has(id))
    .map(([_id, { shows, ...icon }]) => iconEffect({ ...icon, _id, flags: { [SYSTEM_ID]: { shows } } }));
  return [...removal("ActiveEffect", ids, live), ...creation("ActiveEffect", data, live)];
}

/** Offers each condition once in the token's menu. Foundry's twins stay usable by modules, but out of the menu. */
export function registerStatuses(): void {
  for (const id of CONDITION_IDS) {
    const { coreId, derived } = CONDITION_RULES[id];
    const status = { id, name: `TR.Condition.${id}`, img: conditionIcon(id), hud: !derived };
    Object.assign(
      CONFIG.statusEffects,
      { [id]: status },
      coreId && { [coreId]: { ...status, id: coreId, hud: false } },
    );
  }
}
