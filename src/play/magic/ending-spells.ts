import { shownBy } from "../../data/actor/causes.ts";
import { actorAt } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { refuseIfAny } from "../../foundry/refusal.ts";
import { present, type Change, type Outcome, joinOutcomes } from "../../rules/core/change.ts";
import { outOfRange } from "../../rules/core/note.ts";
import { POINT_LIMIT } from "../../rules/magic/cast-plan.ts";
import { hasExpired, dormantPoison } from "../../rules/running/running-spell.ts";
import { may, whyNot } from "../actor/conditions.ts";
import { poison } from "../actor/poison.ts";
import { spellEnding, tiesOf } from "../actor/spell-ending.ts";
import { partyOf, type Party } from "../actor/targets.ts";
import { dispel } from "../effects/lasting-spells.ts";
import type { CardKind, StepResult } from "../engine/card.ts";
import { owns } from "../engine/ownership.ts";
import { postCard, throwIfRefused } from "../engine/post.ts";

export interface SpellAt {
  who: Party;
  key: string;
  name: string;
  /** On a notice, whose spell it was. Only those who may observe the caster or the holder are told. */
  caster?: string;
}

export interface DismissalFacts {
  spells: SpellAt[];
  /** Points of dispelling from outside the system. Without them, the spells are simply ended. */
  points?: number;
  /** The caster ends them by setting off their dormant poison. */
  setsOff?: true;
  /** Only a notice: the clock has already ended them. */
  expired?: true;
}

function poisoning(victim: Actor, key: string, stepKey: string, user: User | null): StepResult {
  const spell = victim.system.running[key];
  const caster = actorAt(spell?.caster ?? "");
  if (!spell || !caster || !owns(user, caster)) return { refusals: [{ code: "notYours" }] };
  if (!may(caster, "think")) return { refusals: whyNot(caster, "think") };
  const ending: Outcome = { changes: spellEnding(key, spell), notes: [{ code: "poison.setOff" }] };
  return joinOutcomes([ending, poison(victim, stepKey, dormantPoison(spell), "deadly")]);
}

/** A spell can be ended by whoever owns its caster, or the actor that it runs on. */
export const dismissalCard: CardKind<DismissalFacts> = {
  type: "dismissal",
  steps: ({ facts: { spells, points, expired, setsOff }, message: { author } }) =>
    (expired ? [] : spells).map(({ who, key }, index) => ({
      key: `s${index}`,
      actor: who.actor,
      others: tiesOf(actorAt(who.actor)?.system.running[key]).map(({ actor }) => actor),
      evenBlind: true,
      resolve(actor, stepKey) {
        const spell = actor.system.running[key];
        if (!spell) return { refusals: [{ code: "spellAlreadyOver" }] };
        if (setsOff) return poisoning(actor, key, stepKey, author);
        if (!owns(author, actorAt(who.actor)) && !owns(author, actorAt(spell.caster)))
          return { refusals: [{ code: "notYours" }] };
        return points
          ? dispel(key, spell, points)
          : { changes: spellEnding(key, spell), notes: [{ code: "spellEnds", name: spell.name }] };
      },
    })),
};

export async function setOffPoison(spells: SpellAt[]): Promise<void> {
  throwIfRefused(await postCard(dismissalCard, { spells, setsOff: true }));
}

export async function dismiss(spells: SpellAt[], points?: number): Promise<void> {
  refuseIfAny(outOfRange("spellPoints", points ?? 1, 1, POINT_LIMIT));
  throwIfRefused(await postCard(dismissalCard, { spells, ...(points && { points }) }));
}

/** The changes that end all that has run out on an actor by this time. */
export function expiryChanges({ system }: Actor, time: number): Change[] {
  return (["running", "sustained"] as const).flatMap((record) =>
    present<{ endsAt: number | null }>(system[record]).flatMap(([key, entry]) =>
      hasExpired(entry, time) ? [{ path: `${record}.${key}`, set: null }] : [],
    ),
  );
}

function dismissByIcon(effect: ActiveEffect, _options: object, userId: string): void {
  const [record, key = ""] = shownBy(effect).split(".");
  const actor = effect.parent;
  if (userId !== game.user.id || record !== "running" || !(actor instanceof Actor)) return;
  const spell = actor.system.running[key];
  if (spell) void dismiss([{ who: partyOf(actor), key, name: spell.name }]);
}

export function watchRunningSpells(): void {
  onHook("deleteActiveEffect", dismissByIcon);
}
