import { updateBetween } from "../../foundry/documents.ts";
import { present } from "../../rules/core/change.ts";
import type { Grade } from "../../rules/core/d100.ts";
import { withOpening } from "../../rules/core/entry-log.ts";
import { shownBy } from "../actor/causes.ts";
import type { SpentAction } from "../actor/fight-fields.ts";
import { format1Records, hasFormat1Records, fromFormat1, presentKey } from "../actor/format-1.ts";
import type { PlayState } from "../actor/play-fields.ts";
import { playField } from "../actor/play-state.ts";
import { CardModel } from "../cards/card-model.ts";
import { isFormat1Card } from "../cards/format-1.ts";

/** For each actor's UUID, the actions that old cards say it has spent. */
export type SpentActions = Map<string, PlayState["actions"]>;

export function actionsOnOldCards(): SpentActions {
  const spent: SpentActions = new Map();
  const cards = game.messages.filter(isFormat1Card).map(({ system }) => system as CardModel);
  for (const { state, actor = "", changes = [] } of cards.flatMap(({ ledger }) => Object.values(ledger))) {
    for (const change of state === "done" ? changes : []) {
      if (!("set" in change) || !change.path.startsWith("actions.")) continue;
      spent.set(actor, { ...spent.get(actor), [change.path.slice("actions.".length)]: change.set as SpentAction });
    }
  }
  return spent;
}

/** What an unlinked token stores in place of its base actor's system data. */
export function deltaOf({ token }: Actor): object {
  return foundry.utils.getProperty(token?._source ?? {}, "delta.system") ?? {};
}

/** A token with nothing of format 1, its own or inherited, is converted with its base actor. */
export function needsConverting(actor: Actor, spent: SpentActions): boolean {
  const records = format1Records(actor.system._source);
  if (!actor.isToken || Object.keys(records).length === 0) return Object.keys(records).length > 0;
  const inherits = Object.values(records).some((record: Record<string, unknown>) => present(record).length > 0);
  return inherits || spent.has(actor.uuid) || hasFormat1Records(deltaOf(actor)) || "magicPoints" in deltaOf(actor);
}

/** A wall that has yet to roll its strength took its caster's better dice from the cast's card. */
function keepBetterDice({ running }: PlayState): void {
  for (const [, { sorcery, card }] of present(running)) {
    const cast = (game.messages.get(card)?.system as CardModel | undefined)?.facts;
    const { betterDice, grade } = (cast ?? {}) as { betterDice?: true; grade?: Grade };
    if (sorcery && betterDice) Object.assign(sorcery, { betterDice: grade });
  }
}

/** Format 1 let a token inherit the casts of its base actor, which were never its own. */
function dropInheritedCasts(actor: Actor, state: PlayState): void {
  const own = format1Records(deltaOf(actor));
  for (const [record, field] of [
    ["sustained", "sustained"],
    ["casting", "pendingCasts"],
  ] as const) {
    for (const [key] of present<object>(format1Records(actor.system._source)[record] ?? {}))
      if (!own[record]?.[key]) Reflect.deleteProperty(state[field], key);
  }
}

/** The pool goes into the log, whose times move back when an old downtime is undone. */
function logMagicPoints({ system }: Actor, state: PlayState): void {
  const { value, regainedAt } = system._source.magicPoints;
  if (system.tradition === "none") return;
  const pool = { value, regainedAt: regainedAt ?? game.time.worldTime, rate: null };
  state.magicPointLog = withOpening(state.magicPointLog, pool);
}

/** A spell that is still being learned holds its key in the project. */
function projectKeyUpdate({ system }: Actor): Record<string, string> {
  const updates = present(system._source.projects).flatMap(([id, { name, subject, item }]) => {
    const key = presentKey(name, subject);
    const paths = item && key !== subject ? ["subject", "item.system.key"] : [];
    return paths.map((path): [string, string] => [`system.projects.${id}.${path}`, key]);
  });
  return Object.fromEntries(updates);
}

export function actorUpdate(actor: Actor, spent: SpentActions): Record<string, unknown> {
  const stored = actor.system._source;
  const converted = { ...stored, ...fromFormat1(actor, stored) };
  const state = converted[playField(actor)];
  if (actor.isToken) dropInheritedCasts(actor, state);
  if (!actor.pack) {
    keepBetterDice(state);
    logMagicPoints(actor, state);
  }
  const actions = spent.get(actor.uuid);
  if (actions) Object.assign(state, { actions: { ...actions, ...state.actions }, owner: actor.uuid });
  return { ...updateBetween("system", stored, converted), ...projectKeyUpdate(actor) };
}

/** A spell's icon used to carry its conditions, which now have icons of their own. */
export function isOldIcon(effect: ActiveEffect): boolean {
  return shownBy(effect).startsWith("running.") && effect.statuses.size > 0;
}
