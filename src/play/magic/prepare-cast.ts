import { actorAt, tokenAt } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { tokenOf } from "../../foundry/tokens.ts";
import { present } from "../../rules/core/change.ts";
import type { Note } from "../../rules/core/note.ts";
import { actionWarnings } from "../actor/actions.ts";
import { chanceOf, whyNot } from "../actor/conditions.ts";
import { isDead, isHelpless } from "../actor/fighter.ts";
import type { Target } from "../actor/targets.ts";
import type { Card } from "../engine/card.ts";
import { pendingOn } from "../engine/step-state.ts";
import { zoneAt } from "../map/land.ts";
import { obstaclesBetween } from "../map/obstacles.ts";
import type { CastFacts } from "./cast-facts.ts";
import { areaOf, sightWarnings } from "./recipients.ts";
import { spellTypeOf, type Situation, type SpellType, type SpellPlan } from "./spell-type.ts";

/** A spell in its caster's hands, as the world stands now. */
export interface KnownSpell {
  spell: Item;
  caster: Actor;
  spellType: SpellType;
  token: TokenDocument | null;
}

export function knownSpell(spell: Item | null | undefined, tokenUuid = ""): KnownSpell {
  const spellType = spell && spellTypeOf(spell);
  if (!spell || !spellType) throw new Refusal({ code: "noSuchSpell" });
  if (!spell.actor || spell.actor.pack) throw new Refusal({ code: "noCaster", name: spell.name });
  return { spell, spellType, caster: spell.actor, token: tokenAt(tokenUuid) ?? tokenOf(spell.actor) };
}

export function situationOf({ token }: KnownSpell, targets: readonly Target[], modifier = 0): Situation {
  return { zone: zoneAt(token), targets, modifier };
}

/** Why an actor can do nothing else: a cast that is under way, other than the one on this card. */
export function busyWith({ system }: Actor, exceptCard = ""): Note[] {
  const pending = present(system.pendingCasts).filter(([card]) => card !== exceptCard);
  return pending.map(([, { name, held }]) => ({ code: held ? "holding" : "alreadyCasting", name }));
}

/** A spell that was cast blind to be held counts as held until it is revealed, whatever its roll. */
function blindHolds(caster: Actor, exceptCard: string): Note[] {
  const cards = pendingOn(caster).filter(
    ({ id, message }) => message.type === "cast" && message.blind && id !== exceptCard,
  );
  return (cards as Card<CastFacts>[]).flatMap(({ facts: { hold, spell, caster: who }, ledger }): Note[] =>
    hold && ledger.pay && who.actor === caster.uuid ? [{ code: "holding", name: spell.name }] : [],
  );
}

/** No modifier rescues a spell that its caster has no chance with. */
function modifyChance(plan: SpellPlan, caster: Actor, modifier: number): void {
  const { value, working, refusals } = chanceOf(caster, "cast", plan.chance, { modifier });
  plan.refusals.push(...refusals);
  if (plan.chance < 1) return;
  plan.chance = value;
  plan.working.chance = [...(plan.working.chance ?? []), ...working];
  if (value < 1) plan.refusals.push({ code: "noChance" });
}

export function planOf(known: KnownSpell, choices: object, situation: Situation, card = ""): SpellPlan {
  const { spell, caster, spellType } = known;
  const planFor = (targets: readonly Target[]): SpellPlan =>
    spellType.plan(spell, caster, choices, { ...situation, targets, modifier: 0 });
  const direct = planFor(situation.targets);
  const area = areaOf(known, direct, situation);
  // It is an area's centre that must be in range, and not those who were targeted.
  const plan = area ? planFor(situation.targets.map((target) => ({ ...target, distance: null }))) : direct;
  plan.warnings.push(...sightWarnings(known, plan, situation, area));
  if (!spellType.discharge) modifyChance(plan, caster, situation.modifier);
  const { stats } = caster.system;
  plan.refusals.push(...busyWith(caster, card), ...blindHolds(caster, card));
  if (!spellType.discharge && (stats.pow === 0 || stats.int === 0)) plan.refusals.unshift({ code: "mindless" });
  const forbidden = whyNot(caster, "cast");
  if (forbidden.length > 0) plan.waivable = plan.refusals.length === 0;
  (situation.anyway ? plan.warnings : plan.refusals).unshift(...forbidden);
  if (isHelpless(caster) && forbidden.length === 0) plan.warnings.push({ code: "casterHelpless" });
  if (!card) plan.warnings.push(...actionWarnings(caster, { kind: "cast" }));
  const wantsCorpse = plan.effects.some(({ affects }) => affects === "dead");
  for (const target of plan.aim === "target" ? situation.targets : []) {
    const actor = actorAt(target.actor);
    if (actor && plan.hit) plan.warnings.push(...obstaclesBetween(caster, actor, "missile").warnings);
    if (actor && !target.hidden && isDead(actor) && !wantsCorpse)
      plan.warnings.push({ code: "castAtDead", name: target.name });
  }
  return plan;
}
