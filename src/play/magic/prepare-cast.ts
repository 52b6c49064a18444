import { actorAt, tokenAt } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/note-words.ts";
import { present } from "../../rules/core/change.ts";
import type { Note } from "../../rules/core/note.ts";
import { scaleEffects } from "../../rules/magic/spell-effect.ts";
import { fightOf } from "../combat/cast-timing.ts";
import { isDead, isHelpless } from "../combat/fighter.ts";
import { zoneAt } from "../map/land.ts";
import { obstaclesBetween } from "../map/obstacles.ts";
import { distanceBetween, partyOf, targetsFrom, tokenOf, type Target } from "../targets.ts";
import type { KeptPlan } from "./cast-facts.ts";
import { craftOf, type Situation, type Spellcraft, type SpellPlan } from "./spellcraft.ts";

/** A spell in its caster's hands, as the world stands now. */
export interface Spellwork {
  spell: Item;
  caster: Actor;
  craft: Spellcraft;
  token: TokenDocument | null;
}

export function spellworkOf(spell: Item | null | undefined, tokenUuid = ""): Spellwork {
  const craft = spell && craftOf(spell);
  if (!spell || !craft) throw new Refusal({ code: "noSuchSpell" });
  if (!spell.actor || spell.actor.pack) throw new Refusal({ code: "noCaster", name: spell.name });
  return { spell, craft, caster: spell.actor, token: tokenAt(tokenUuid) ?? tokenOf(spell.actor) };
}

export function situationOf({ token }: Spellwork, targets: readonly Target[], modifier = 0): Situation {
  return { zone: zoneAt(token), targets, modifier };
}

/** Why an actor can do nothing else: a cast that is under way, other than the one on this card. */
export function busyWith({ system }: Actor, exceptCard = ""): Note[] {
  // A cast whose card has been deleted holds nobody up.
  const pending = present(system.casting).filter(([card]) => card !== exceptCard && game.messages.has(card));
  return pending.map(([, { name, held }]) => ({ code: held ? "holding" : "alreadyCasting", name }));
}

export function planOf(
  { spell, caster, craft }: Spellwork,
  choices: object,
  situation: Situation,
  card = "",
): SpellPlan {
  const plan = craft.plan(spell, caster, choices, situation);
  const { stats } = caster.system;
  plan.refusals.push(...busyWith(caster, card));
  if (!craft.discharge && (stats.pow === 0 || stats.int === 0)) plan.refusals.unshift({ code: "mindless" });
  if (fightOf(caster) && plan.working.delay?.some(({ code }) => code === "ritual"))
    plan.refusals.push({ code: "ritualInFight" });
  if (isHelpless(caster)) plan.warnings.push({ code: "casterHelpless" });
  for (const target of plan.aim === "target" ? situation.targets : []) {
    const actor = actorAt(target.actor);
    if (actor && plan.hit) plan.warnings.push(...obstaclesBetween(caster, actor, "missile").warnings);
    if (actor && !target.hidden && isDead(actor)) plan.warnings.push({ code: "castAtDead", name: target.name });
  }
  return plan;
}

const KINDLY = ["healing", "armor", "countermagic", "shield", "boost"];

/** A spell that only does good, and that nobody would resist. */
function isKindly(plan: KeptPlan): boolean {
  const effects = scaleEffects(plan.effects, plan).filter(({ kind }) => kind !== "note");
  const helps = effects.every(
    ({ kind, dice }) => KINDLY.includes(kind) && dice.add >= 0 && dice.groups.every(({ count }) => count > 0),
  );
  return effects.length > 0 && helps && !plan.resistedBy;
}

export function withinArea(centre: TokenDocument | null, meters: number): string[] {
  const tokens = centre?.parent?.tokens.contents ?? [];
  return tokens
    .filter((token) => token.actor && (distanceBetween(centre, token) ?? Infinity) <= meters)
    .map(({ uuid }) => uuid);
}

/**
 * Whom a cast takes, given those whom its caster chose. An area takes everyone in it, around the first one chosen or
 * around the caster. A kindly spell with nobody chosen is cast on the caster.
 */
export function recipientsOf({ caster, token }: Spellwork, plan: KeptPlan, chosen: readonly Target[]): Target[] {
  // A wall runs on its caster, and meets people once it is placed.
  if (plan.casting?.recipe.kind === "wall") return [];
  const self = { ...partyOf(caster, token), distance: 0 };
  if (plan.areaMeters === 0)
    return plan.aim === "self" || (chosen.length === 0 && isKindly(plan)) ? [self] : [...chosen];
  const first = actorAt(chosen[0]?.actor ?? "");
  const centre = plan.aim === "target" ? first && tokenOf(first) : token;
  const found = targetsFrom(withinArea(centre, plan.areaMeters), token);
  const spared = plan.aim === "target" || isKindly(plan) ? "" : caster.uuid;
  return [...chosen, ...found.filter(({ actor }) => actor !== spared && !chosen.some((each) => each.actor === actor))];
}
