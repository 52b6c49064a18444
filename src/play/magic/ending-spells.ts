import { actorAt, allActors } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { Refusal } from "../../foundry/note-words.ts";
import type { Operation } from "../../foundry/v14.ts";
import { present, type Change } from "../../rules/core/change.ts";
import { isWholeBetween } from "../../rules/core/numbers.ts";
import { POINT_LIMIT } from "../../rules/magic/cast-plan.ts";
import { hasExpired } from "../../rules/magic/running-spell.ts";
import { Batch } from "../batch.ts";
import type { CardKind } from "../cards/card.ts";
import { ownersOf, postOperations } from "../cards/message-data.ts";
import { postCard, throwIfRefused } from "../cards/post.ts";
import { owns } from "../ownership.ts";
import { partyOf, type Party } from "../targets.ts";
import { shownBy } from "../token-icons.ts";
import { keepUp } from "../writer.ts";
import { dispel, endSpell } from "./lasting-spells.ts";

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
  /** Only a notice: the clock has already ended them. */
  expired?: true;
}

/** A spell can be ended by whoever owns its caster, or the actor that it runs on. */
export const dismissalCard: CardKind<DismissalFacts> = {
  type: "dismissal",
  steps: ({ facts: { spells, points, expired }, message: { author } }) =>
    (expired ? [] : spells).map(({ who, key }, index) => ({
      key: `s${index}`,
      actor: who.actor,
      evenBlind: true,
      resolve(actor) {
        const spell = actor.system.running[key];
        if (!spell) return { refusals: [{ code: "spellAlreadyOver" }] };
        if (!owns(author, actorAt(who.actor)) && !owns(author, actorAt(spell.caster)))
          return { refusals: [{ code: "notYours" }] };
        return points
          ? dispel(key, spell, points)
          : { changes: [endSpell(key)], notes: [{ code: "spellEnds", name: spell.name }] };
      },
    })),
};

export async function dismiss(spells: SpellAt[], points?: number): Promise<void> {
  if (points !== undefined && !isWholeBetween(points, 1, POINT_LIMIT))
    throw new Refusal({ code: "badNumber", field: "spellPoints", min: 1, max: POINT_LIMIT });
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

function expireSpells(): Operation[] {
  const now = game.time.worldTime;
  const batch = new Batch();
  const spells: SpellAt[] = [];
  for (const actor of allActors()) {
    const ended = present(actor.system.running).filter(([, spell]) => hasExpired(spell, now));
    spells.push(...ended.map(([key, { name, caster }]) => ({ who: partyOf(actor), key, name, caster })));
    batch.apply(actor, expiryChanges(actor, now));
  }
  const notice = { type: "dismissal" as const, facts: { spells, expired: true } };
  const audience = ownersOf(spells.flatMap(({ who, caster = "" }) => [actorAt(who.actor), actorAt(caster)]));
  const occasion = `expiry ${now} ${spells.map(({ key }) => key).join()}`;
  return [...batch.operations(), ...(spells.length > 0 ? postOperations(notice, { occasion, audience }, true) : [])];
}

function dismissByIcon(effect: ActiveEffect, _options: object, userId: string): void {
  const [record, key = ""] = shownBy(effect).split(".");
  const actor = effect.parent;
  if (userId !== game.user.id || record !== "running" || !(actor instanceof Actor)) return;
  const spell = actor.system.running[key];
  if (spell) void dismiss([{ who: partyOf(actor), key, name: spell.name }]);
}

export function watchRunningSpells(): void {
  keepUp(expireSpells, "updateWorldTime");
  onHook("deleteActiveEffect", dismissByIcon);
}
