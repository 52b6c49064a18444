import type { Operation } from "../../foundry/v14.ts";
import { LOCATION_DIE, locationAt } from "../../rules/combat/body-plans.ts";
import { bleedingDamage } from "../../rules/combat/hazards.ts";
import { present, type Outcome } from "../../rules/core/change.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import { dice } from "../../rules/core/dice.ts";
import type { RolledEffect } from "../../rules/magic/running-spell.ts";
import { recoveryChance } from "../../rules/sorcery/measures.ts";
import { inSequence } from "../batch.ts";
import type { CardKind } from "../cards/card.ts";
import { postOperations } from "../cards/message-data.ts";
import { DiceCup } from "../dice-cup.ts";
import { harm } from "../harm.ts";
import { endSpell } from "../magic/lasting-spells.ts";
import { partyOf, type Party } from "../targets.ts";
import { isDead } from "./fighter.ts";

/** Something that befalls an actor as a round ends. `spell` is the key of the running spell behind it. */
type Toll =
  | { kind: "bleeding"; damage: number }
  | { kind: "damage"; name: string; damage: number; d20: number; ignoresArmor: boolean; nature: string }
  | { kind: "recovery"; name: string; spell: string; chance: number; roll: number };

export interface RoundFacts {
  round: number;
  rows: { who: Party; tolls: Toll[] }[];
}

async function ongoingToll(name: string, effect: RolledEffect, cup: DiceCup): Promise<Toll> {
  const [formula = "", factor = 1] = (effect.formula ?? String(effect.amount)).split("×");
  const d20 = effect.spread ? 0 : await cup.die(LOCATION_DIE);
  const damage = Math.max(0, Math.floor((await cup.roll(dice(formula))) * Number(factor)));
  return { kind: "damage", name, damage, d20, ignoresArmor: !!effect.ignoresArmor, nature: effect.subject ?? "" };
}

async function tollsOf({ system }: Actor, cup: DiceCup): Promise<Toll[]> {
  const damage = bleedingDamage(system.body);
  const tolls: Toll[] = damage > 0 ? [{ kind: "bleeding", damage }] : [];
  for (const [spell, { name, effects }] of present(system.running)) {
    for (const effect of effects) {
      if (effect.kind === "ongoingDamage") tolls.push(await ongoingToll(name, effect, cup));
      if (!effect.recovers) continue;
      tolls.push({
        kind: "recovery",
        name,
        spell,
        chance: recoveryChance(system.stats.int, effect.amount),
        roll: await cup.die(100),
      });
    }
  }
  return tolls;
}

function outcomeOf(actor: Actor, key: string, toll: Toll): Outcome {
  if (toll.kind === "recovery") {
    const { name, spell, chance, roll } = toll;
    const recovers = roll <= Math.min(95, chance);
    return {
      changes: recovers ? [endSpell(spell)] : [],
      notes: [{ code: recovers ? "shakesOff" : "stillUnder", name }],
      secrets: [{ code: "recoveryRoll", roll, chance }],
    };
  }
  if (toll.kind === "bleeding") {
    return {
      ...harm(actor, key, { damage: toll.damage, ignoresArmor: true }),
      notes: [{ code: "bleeds", amount: toll.damage }],
    };
  }
  const outcome = harm(actor, key, { ...toll, location: locationAt(actor.system.body.locations, toll.d20, "missile") });
  return { ...outcome, notes: [{ code: "suffers", name: toll.name }, ...(outcome.notes ?? [])] };
}

export const roundCard: CardKind<RoundFacts> = {
  type: "round",
  steps: ({ facts }) =>
    facts.rows.map(({ who, tolls }, index) => ({
      key: `r${index}`,
      actor: who.actor,
      own: true,
      resolve: (target, key) =>
        inSequence(
          target,
          tolls.map((toll, at) => (actor: Actor) => outcomeOf(actor, `${key}t${at}`, toll)),
        ),
    })),
};

/** Posts what a round's end does to those in the fight and on its scene: once, however often the round is replayed. */
export async function endRound(combat: Combat, round: number): Promise<Operation[]> {
  const occasion = `round ${combat.id} ${round}`;
  if (game.messages.has(derivedId(occasion))) return [];
  const figures = [...combat.turns, ...(combat.scene?.tokens ?? [])];
  const actors = new Map(
    figures.flatMap(({ actor }) => (actor && !isDead(actor) ? [[actor.uuid, actor] as const] : [])),
  );
  const cup = new DiceCup();
  const rows: RoundFacts["rows"] = [];
  for (const actor of actors.values()) {
    const tolls = await tollsOf(actor, cup);
    if (tolls.length > 0) rows.push({ who: partyOf(actor), tolls });
  }
  return rows.length > 0 ? postOperations({ type: roundCard.type, facts: { round, rows } }, { occasion }) : [];
}
