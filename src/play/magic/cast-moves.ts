/* Where a waiting cast can go next. Each function gives the card's next facts, and writes nothing. */

import { actorAt } from "../../foundry/documents.ts";
import { refuseIfAny } from "../../foundry/refusal.ts";
import type { Note } from "../../rules/core/note.ts";
import { checkTargets } from "../../rules/magic/cast-plan.ts";
import { fightOf } from "../actor/fight-timing.ts";
import { targetsFrom } from "../actor/targets.ts";
import type { Move, Card, Waiting } from "../engine/card.ts";
import { planOn } from "./card-plan.ts";
import { finished, fumbleOf } from "./cast-dice.ts";
import type { CastFacts } from "./cast-facts.ts";
import { type KnownSpell, knownSpell } from "./prepare-cast.ts";
import { recipientsOf, aimOf, sightWarnings } from "./recipients.ts";

/** What another feature has in store for a held spell, such as its release in a combination. */
type HeldMove = (card: Card<CastFacts>) => Move<CastFacts> | null;

const heldMoves: HeldMove[] = [];

export function registerHeldMove(move: HeldMove): void {
  heldMoves.push(move);
}

export function spellOnCard({ caster, spell, token }: CastFacts): KnownSpell | null {
  const item = actorAt(caster.actor)?.items.get(spell.id);
  return item ? knownSpell(item, token) : null;
}

export function dropped(facts: CastFacts, ...remarks: Note[]): CastFacts {
  return finished({ ...facts, remarks }, "dropped");
}

/** The same cast at these tokens, or with none at those that it was cast for. An area takes who stands in it now. */
export function aimedAt(facts: CastFacts, uuids: readonly string[]): CastFacts {
  const [known, plan] = [spellOnCard(facts), planOn(facts)];
  const token = known?.token ?? null;
  const willing = new Set(facts.targets.flatMap((target) => (target.willing ? target.actor : [])));
  const named = targetsFrom(uuids, token).map((target) =>
    willing.has(target.actor) ? { ...target, willing: true as const } : target,
  );
  const aim = named.length > 0 ? { targets: named } : aimOf(facts);
  const { targets, area } = known ? recipientsOf(known, plan, aim) : { ...facts, targets: [...aim.targets] };
  const objections = { refusals: [], warnings: known ? sightWarnings(known, plan, aim, area) : [] };
  checkTargets(plan.aim === "self" || area ? [] : aim.targets, plan, objections);
  refuseIfAny(objections.refusals);
  const { area: _area, ...rest } = facts;
  return { ...rest, plan: { ...facts.plan, warnings: objections.warnings }, targets, ...(area && { area }) };
}

/** A cast that was declared in a fight outlasts it only for a moment, in which its caster may still finish it. */
function hasLapsed({ fight }: CastFacts, caster: Actor): boolean {
  const now = fightOf(caster);
  return !!fight && (now ? now.id !== fight.id : game.time.worldTime > fight.lapsesAt);
}

function isHurtWhileHolding({ system }: Actor, card: string): boolean {
  const cast = system.pendingCasts[card];
  return !!cast?.held && Object.keys(system.body.wounds).some((key) => !cast.wounds.includes(key));
}

/** A sorcerer who is hurt while holding a spell loses it and fumbles, unless it had already been let go. */
export function castMovesOn(card: Card<CastFacts>): Move<CastFacts> | null {
  const { facts } = card;
  const caster = actorAt(facts.caster.actor);
  if (!caster) return null;
  if (facts.stage === "declared") return hasLapsed(facts, caster) ? () => dropped(facts, { code: "castLapsed" }) : null;
  const move = facts.stage === "held" && heldMoves.map((each) => each(card)).find(Boolean);
  if (move || !isHurtWhileHolding(caster, card.id)) return move || null;
  return async (cup) => dropped({ ...facts, fumble: await fumbleOf(facts, cup) }, { code: "holdBroken" });
}

export function castWaits({ facts, ledger }: Card<CastFacts>): Waiting | null {
  const { stage, caster, spell, moment, targets } = facts;
  const stands = [ledger.declare, ledger.pay].every((entry) => !entry || ["done", "failed"].includes(entry.state));
  const others = targets.flatMap(({ actor, dodge }) => (dodge === "asked" ? actor : []));
  if (!stands || stage === "dropped" || (stage === "over" && others.length === 0)) return null;
  const note: Note = { code: `castWaits.${stage}`, round: moment?.round ?? 0, rank: moment?.rank ?? 0 };
  return { actor: caster.actor, others, name: spell.name, note };
}

/** Cancelling gives no MP back. A bolt that is cancelled misses those who have yet to answer it. */
export function cancelled({ facts }: Card<CastFacts>): CastFacts {
  if (facts.stage !== "over") return dropped(facts, { code: "droppedByCaster" });
  const targets = facts.targets.map((target) => {
    const { dodge, landing: _landing, ...spared } = target;
    return dodge === "asked" ? spared : target;
  });
  return { ...facts, targets };
}
