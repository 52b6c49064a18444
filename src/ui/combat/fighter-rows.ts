/* What the system adds to each of the tracker's own rows. */

import { itemAt, actorUnder } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { isItem } from "../../foundry/item-types.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { hasActor } from "../../play/actor/fighter.ts";
import { targetsBesides } from "../../play/actor/targets.ts";
import { enemiesInReach } from "../../play/combat/enemies.ts";
import { onAction, dataOf, closest } from "../kit/actions.ts";
import { morph } from "../kit/morph.ts";
import { onceForBurst } from "../kit/once-for-burst.ts";
import { renderView, preloadTemplates } from "../kit/templates.ts";
import { alike, fighterView, hasAlike } from "./fighter-view.ts";
import { startAttack } from "./start-attack.ts";

const TEMPLATE = "combat/fighter";

/** The rows on screen, in the sidebar's tracker and in a popped-out one. */
const rows = new Map<HTMLElement, { combatant: Combatant; html: string }>();

/** How often each actor has changed, by its UUID. */
const changes = new Map<string, number>();
const drawn = new WeakMap<Combatant, { state: string; html: string }>();

/** A row's markup. It is made again only when something that it shows may have changed. */
async function htmlOf(combatant: Combatant): Promise<string> {
  const { actor, name, parent: combat } = combatant;
  const counts = [actor, actor?.token?.baseActor].map((each) => changes.get(each?.uuid ?? ""));
  const state = JSON.stringify([actor?.uuid, counts, name, combat?.round, hasAlike(combatant)]);
  const known = drawn.get(combatant);
  const html = known?.state === state ? known.html : await renderView(TEMPLATE, fighterView(combatant));
  drawn.set(combatant, { state, html });
  return html;
}

/** With no target of the user's own, it is at the nearest enemy in reach. */
function attackFrom({ token }: Combatant, weapon: Item | null, skipDialog: boolean): Promise<unknown> {
  if (!isItem(weapon, "weapon")) throw new Refusal({ code: "weaponMissing" });
  if (!hasActor(token) || targetsBesides([token.uuid]).length > 0) return startAttack(weapon, skipDialog);
  const nearest = enemiesInReach(token, weapon).slice(0, 1);
  return startAttack(
    weapon,
    skipDialog,
    nearest.map(({ actor }) => actor),
  );
}

function selectAlike(combatant: Combatant): void {
  canvas?.tokens?.releaseAll();
  for (const { token } of alike(combatant)) token?.object?.control({ releaseOthers: false });
}

function newRow(combatant: Combatant): HTMLElement {
  const row = Object.assign(document.createElement("div"), { className: "tr tr-fighter" });
  onAction(row, (name, button, { shiftKey }) =>
    name === "attack" ? attackFrom(combatant, itemAt(dataOf(button, "weapon")), shiftKey) : selectAlike(combatant),
  );
  // Foundry takes a click on a combatant to select its token, and a double click to open its sheet.
  for (const type of ["click", "dblclick"])
    row.addEventListener(type, (event) => closest(event, "button") && event.stopPropagation());
  return row;
}

/** The button that last had the focus. Foundry replaces the whole list whenever it draws the tracker. */
let focused: { button: HTMLElement; combatant: Combatant } | undefined;

function keepFocus(row: HTMLElement, combatant: Combatant): void {
  const lost = focused?.combatant === combatant && !focused.button.isConnected;
  if (lost && focused && row.ownerDocument.activeElement === row.ownerDocument.body)
    row.querySelector<HTMLElement>(`[data-act=${dataOf(focused.button, "act")}]`)?.focus({ preventScroll: true });
  row.addEventListener("focusin", ({ target }) => (focused = { button: target as HTMLElement, combatant }));
  row.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && (focused = undefined));
}

/** Where each tracker was last scrolled to, and whose turn it was. */
const scrolled = new WeakMap<HTMLElement, { top: number; turn: string }>();

/** Foundry scrolls the list before these rows have made it longer. */
function keepScroll(tracker: HTMLElement, combat: Combat | null): void {
  const list = tracker.querySelector(".combatant")?.parentElement;
  if (!list) return;
  const [was, turn] = [scrolled.get(tracker), `${combat?.round} ${combat?.combatant?.id}`];
  list.scrollTop = was?.top ?? 0;
  if (was?.turn !== turn) list.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  const note = (): unknown => scrolled.set(tracker, { top: list.scrollTop, turn });
  list.addEventListener("scroll", note);
  note();
}

async function addFighterRows({ viewed: combat }: { viewed: Combat | null }, element: HTMLElement): Promise<void> {
  for (const row of rows.keys()) if (!row.isConnected) rows.delete(row);
  for (const item of element.querySelectorAll(".combatant[data-combatant-id]")) {
    const combatant = combat?.combatants.get(dataOf(item, "combatant-id"));
    if (!combatant) continue;
    const row = newRow(combatant);
    const html = (row.innerHTML = await htmlOf(combatant));
    item.querySelector(".tr-fighter")?.remove();
    (item.querySelector(".token-name") ?? item).append(row);
    rows.set(row, { combatant, html });
    keepFocus(row, combatant);
  }
  keepScroll(element, combat);
}

export function registerFighterRows(): void {
  const redraw = onceForBurst(async () => {
    for (const [row, shown] of rows) {
      const html = row.isConnected ? await htmlOf(shown.combatant) : shown.html;
      if (html !== shown.html) morph(row, (shown.html = html));
    }
  });
  const note = (actor: Actor | null): void => {
    if (actor) changes.set(actor.uuid, (changes.get(actor.uuid) ?? 0) + 1);
    redraw();
  };
  preloadTemplates([TEMPLATE]);
  onHook("renderCombatTracker", addFighterRows);
  onHook("updateActor", note);
  onHook("updateToken", (token: TokenDocument) => note(token.actor));
  for (const action of ["create", "update", "delete"]) {
    onHook(`${action}Item`, (item: Item) => note(item.actor));
    onHook(`${action}ActiveEffect`, (effect: ActiveEffect) => note(actorUnder(effect)));
  }
}
