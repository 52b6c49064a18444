import { flagOf } from "../../foundry/flags.ts";
import { openWounds } from "../../rules/combat/wounds.ts";
import { type Condition, conditionOfStatus, CONDITION_RULES } from "../../rules/conditions/conditions.ts";
import { isImmune, feels } from "../../rules/conditions/creatures.ts";
import { present } from "../../rules/core/change.ts";
import { conditionsFrom, needsNoMind } from "../../rules/effects/rolled-effect.ts";

/** One reason why an actor has a condition. */
export interface Cause {
  condition: Condition;
  /** `status` is an Active Effect that a user or a module has made. */
  source: "wounds" | "magicPoints" | "drained" | "casting" | "spell" | "wall" | "affliction" | "status";
  /** The key of the wound, spell, wall or affliction, or the id of the effect. */
  key: string;
  /** The spell's or the effect's name. */
  name?: string;
  /** The UUID of the actor that keeps it up. */
  by?: string;
  needsNoMind?: boolean;
}

/** What an effect shows, if it is one of the icons that this system keeps. Those are never a cause. */
export function shownBy(effect: ActiveEffect): string {
  const shows = flagOf(effect, "shows");
  return typeof shows === "string" ? shows : "";
}

/** The keys of the wounds that keep a location bleeding. */
export function bleedingWounds({ body, lifted }: Actor["system"], location: string): string[] {
  return openWounds(body.wounds, location)
    .flatMap(([key, { treated }]) => (treated || lifted[key] ? [] : key))
    .sort();
}

function bodilyCauses({ system }: Actor): Cause[] {
  const { statuses, locations, helpless } = system.body;
  // Only a spirit lives with no body.
  const bodiless = system.body.hitPoints.max === 0 && system.creature.kind !== "spirit";
  const { drained } = system;
  if (drained.includes("dead")) return [{ condition: "dead", source: "drained", key: "" }];
  if (statuses.includes("dead") || bodiless) return [{ condition: "dead", source: "wounds", key: "" }];
  const felled: Condition[] = helpless && !statuses.includes("unconscious") ? ["incapacitated"] : [];
  const states = [...statuses, ...felled].filter((each) => each !== "bleeding" && feels(system.creature, each));
  const bleeding = locations.flatMap(({ id, bleeding }) => (bleeding ? bleedingWounds(system, id).slice(0, 1) : []));
  const causes = [
    ...states.map((condition): Cause => ({ condition, source: "wounds", key: "" })),
    ...drained.map((condition): Cause => ({ condition, source: "drained", key: "" })),
    ...bleeding.map((key): Cause => ({ condition: "bleeding", source: "wounds", key })),
  ];
  const { value, max } = system.magicPoints;
  return max > 0 && value === 0 ? [...causes, { condition: "unconscious", source: "magicPoints", key: "" }] : causes;
}

function spellCauses({ system }: Actor): Cause[] {
  const ofSpells = present(system.running).flatMap(([key, spell]) =>
    conditionsFrom(spell).flatMap((subject): Cause[] => {
      const condition = conditionOfStatus(subject);
      return condition
        ? [{ condition, source: "spell", key, name: spell.name, by: spell.caster, needsNoMind: needsNoMind(spell) }]
        : [];
    }),
  );
  const holding = present(system.pendingCasts).filter(([, { held }]) => held);
  return [
    ...ofSpells,
    ...present(system.walls).flatMap(([key, { name, drowning }]): Cause[] =>
      drowning ? [{ condition: "drowning", source: "wall", key, name }] : [],
    ),
    ...holding.map(([key, { name }]): Cause => ({ condition: "held", source: "casting", key, name })),
  ];
}

export function statusCauses(actor: Actor): Cause[] {
  return actor.appliedEffects.flatMap((effect) =>
    [...(shownBy(effect) ? [] : effect.statuses)].flatMap((status): Cause[] => {
      const [condition, key] = [conditionOfStatus(status), effect.id ?? ""];
      const counts = condition && actor.system.lifted[key]?.condition !== condition;
      return counts ? [{ condition, source: "status", key, name: effect.name }] : [];
    }),
  );
}

/** Every cause that counts. What a creature is immune to doesn't, and neither does what only the living can suffer. */
export function causesOf(actor: Actor): Cause[] {
  const { afflictions, creature } = actor.system;
  const causes = [
    ...bodilyCauses(actor),
    ...spellCauses(actor),
    ...present(afflictions).map(([key, { condition, by }]): Cause => ({ condition, source: "affliction", key, by })),
    ...statusCauses(actor),
  ].filter((cause) => !isImmune(cause.needsNoMind ? { ...creature, mindless: false } : creature, cause.condition));
  if (!causes.some(({ condition }) => condition === "dead")) return causes;
  return causes.filter(({ condition }) => {
    const { needs } = CONDITION_RULES[condition];
    return needs !== "life" && needs !== "mind" && condition !== "unconscious";
  });
}
