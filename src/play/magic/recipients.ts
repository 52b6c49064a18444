import { actorAt } from "../../foundry/documents.ts";
import { tokenOf } from "../../foundry/tokens.ts";
import { hasLineOfSight } from "../../foundry/walls.ts";
import type { Note } from "../../rules/core/note.ts";
import { effectTraits } from "../../rules/effects/kinds.ts";
import { scaleEffects, isKindly, isHostile, carriesCaster } from "../../rules/effects/spell-effect.ts";
import { type Objections, checkTargets, isOutOfReach } from "../../rules/magic/cast-plan.ts";
import { type Spot, spotOf, sightingOf, tokensWithin } from "../actor/areas.ts";
import { areAdjacent } from "../actor/distances.ts";
import { partyOf, targetsFrom, type Target } from "../actor/targets.ts";
import { effectsOn } from "../effects/affected.ts";
import { type CardPlan, planOn } from "./card-plan.ts";
import type { CastTarget, CastArea, CastFacts } from "./cast-facts.ts";
import type { KnownSpell } from "./prepare-cast.ts";

/** A spell that only does its own caster good, and that they wouldn't resist. */
function onlyHelps(plan: CardPlan, caster: Actor): boolean {
  const all = effectsOn(caster, scaleEffects(plan.effects, plan), caster.uuid);
  if (all.some(({ affects }) => affects === "caster" || affects === "friends")) return !all.some(isHostile);
  const effects = all.filter((effect) => !effectTraits(effect).forGm);
  return effects.length > 0 && effects.every(isKindly) && !plan.resistedBy;
}

/** Those whom a caster chose, and the point that they chose for an area, if they chose one. */
export interface Aim {
  targets: readonly CastTarget[];
  at?: Spot;
}

function isWall({ sorcery }: CardPlan): boolean {
  return sorcery?.recipe.kind === "wall";
}

/**
 * Where a spell's area lies: around its caster, or at the point chosen, else on the first target, else on the caster.
 * A wall has one only if it was aimed, and a teleport if a point was chosen. There is none where the map can't tell.
 */
export function areaOf({ token }: KnownSpell, plan: CardPlan, { targets: [first], at }: Aim): CastArea | undefined {
  if (plan.areaMeters === 0 && !(isWall(plan) && (at ?? first)) && !(at && carriesCaster(plan.effects)))
    return undefined;
  const [aimed, actor] = [plan.aim === "target", actorAt(first?.actor ?? "")];
  const centre = aimed && first ? actor && tokenOf(actor, token?.parent) : token;
  const spot = (aimed && at) || spotOf(centre);
  if (!spot) return undefined;
  const sighting = aimed && (at ?? first) ? sightingOf(spot, token) : { distance: 0 };
  const adjacent = !at && areAdjacent(token, centre);
  return { spot, ...sighting, ...(adjacent && { adjacent }), ...(aimed && at && { placed: true }) };
}

/** Marks those whom the map's walls hide from the caster, as things stand now. */
export function withSight({ token }: KnownSpell, targets: readonly CastTarget[]): CastTarget[] {
  return targets.map(({ unseen: _unseen, ...target }) => {
    const actor = token?.parent ? actorAt(target.actor) : null;
    return !actor || hasLineOfSight(token, tokenOf(actor, token?.parent)) ? target : { ...target, unseen: true };
  });
}

function inArea(known: KnownSpell, plan: CardPlan, area: CastArea, chosen: readonly CastTarget[]): CastTarget[] {
  const { token } = known;
  const found = tokensWithin(area.spot, plan.areaMeters, {
    chooser: token,
    around: plan.aim === "target" ? null : token,
  });
  const inside = targetsFrom(
    found.map((each) => each.token.uuid),
    token,
  );
  const isOffTheMap = ({ actor }: Target): boolean => !tokenOf(actorAt(actor) ?? known.caster);
  const named = chosen.filter((target) => inside.some(({ actor }) => actor === target.actor) || isOffTheMap(target));
  return [...named, ...inside.filter(({ actor }) => !named.some((target) => target.actor === actor))];
}

/**
 * Whom a cast takes. An area takes those inside it, whoever was chosen; only somebody who has no token is taken on the
 * caster's word. A kindly spell with nobody chosen is cast on the caster.
 */
export function recipientsOf(known: KnownSpell, plan: CardPlan, aim: Aim): { targets: CastTarget[]; area?: CastArea } {
  const { caster, token } = known;
  const area = areaOf(known, plan, aim);
  // A wall runs on its caster, and meets people once it is placed.
  if (isWall(plan)) return { targets: [], area };
  const self = { ...partyOf(caster, token), distance: 0 };
  const chosen = plan.aim === "self" ? [] : aim.targets;
  if (plan.areaMeters === 0) {
    if (area) return { targets: [self], area };
    const onSelf = plan.aim === "self" || (chosen.length === 0 && onlyHelps(plan, caster));
    return { targets: onSelf ? [self] : withSight(known, chosen) };
  }
  const taken = area ? inArea(known, plan, area, chosen) : [...chosen];
  if (plan.aim === "target") return { targets: taken, area };
  const others = taken.filter(({ actor }) => actor !== caster.uuid);
  return { targets: onlyHelps(plan, caster) ? [self, ...others] : others, area };
}

/** The aim of a cast that has waited. An area that was placed stays there, and any other follows its target. */
export function aimOf({ targets, area }: CastFacts): Aim {
  return { targets, ...(area?.placed && { at: area.spot }) };
}

/** What the map has against a cast: its area's centre is out of range or of sight, or a target is out of sight. */
export function sightWarnings(known: KnownSpell, plan: CardPlan, aim: Aim, area = areaOf(known, plan, aim)): Note[] {
  if (plan.aim !== "target") return [];
  if (!area)
    return withSight(known, aim.targets).flatMap(({ unseen, hidden, name }): Note[] =>
      unseen && !hidden ? [{ code: "outOfSight", name }] : [],
    );
  const objections: Objections = { refusals: [], warnings: area.unseen ? [{ code: "areaOutOfSight" }] : [] };
  if (!plan.unidentified) checkTargets([area], { ...plan, areaMeters: 0 }, objections);
  return objections.warnings;
}

/** Whether a cast goes further than the map allows, so that a GM must agree to it. */
export function isDoubtful(facts: CastFacts, target: CastTarget): boolean {
  const [{ area }, plan] = [facts, planOn(facts)];
  return (
    !!(area ?? target).unseen ||
    (area ? isOutOfReach([area], { ...plan, areaMeters: 0 }) : isOutOfReach([target], plan))
  );
}
