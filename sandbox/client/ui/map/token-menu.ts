import { ask, formGroup, input, select } from "../../applications/form-fields.ts";
import type { MenuEntry } from "../../applications/ux/context-menu.ts";
import { labelText, words } from "../../applications/words.ts";
import { CONFIG } from "../../config.ts";
import type { Actor } from "../../documents/actor.ts";
import type { TokenDocument } from "../../documents/token.ts";
import { game } from "../../game.ts";
import { openSheet } from "../document-actions.ts";
import type { Token } from "./token.ts";

async function toggleStatus(actor: Actor): Promise<void> {
  const choices = Object.values(CONFIG.statusEffects)
    .filter(({ hud }) => hud !== false)
    .map(({ id, name }): [string, string] => [id, labelText(name)]);
  const answer = await ask(
    words("Map.ToggleStatus"),
    formGroup(words("Map.Status"), select({ name: "status" }, choices)),
  );
  if (answer) await actor.toggleStatusEffect(answer.status as string);
}

/** As in Foundry's token HUD, a signed number is a change and a bare one is the new value. */
function barEntry(token: TokenDocument, name: "bar1" | "bar2"): MenuEntry {
  const bar = token.getBarAttribute(name);
  const label = words(`Map.Edit${name}`);
  const onClick = async (): Promise<void> => {
    const field = input("value", String(bar?.value), { pattern: "[+\\-]?\\d+" });
    const answer = await ask(label, formGroup(words("Map.Value"), field, words("Map.ValueHint")));
    const typed = (answer?.value as string | undefined)?.trim();
    if (!bar || !typed || !Number.isFinite(Number(typed))) return;
    await token.actor?.modifyTokenAttribute(bar.attribute, Number(typed), /^[+-]/.test(typed), bar.max !== undefined);
  };
  return { label, icon: "bars-progress", visible: token.isOwner && Boolean(bar?.editable), onClick };
}

export function tokenMenu(token: Token, controlled: Token[]): MenuEntry[] {
  const { document, actor, isTargeted } = token;
  const { hidden } = document;
  const { user, combat } = game;
  const fighting = combat?.combatants.contents.some(({ tokenId }) => tokenId === token.id);
  // As in Foundry's token HUD, hiding a selected token or adding it to a combat does the same to the whole selection.
  const selected = token.controlled ? controlled : [token];
  const forSelected = (change: (each: TokenDocument) => Promise<unknown>) => async (): Promise<void> => {
    for (const each of selected) await change(each.document);
  };
  const entry = (key: string, icon: string, visible: unknown, onClick: () => unknown): MenuEntry => ({
    label: words(key),
    icon,
    visible: Boolean(visible),
    onClick,
  });
  return [
    entry("Map.OpenSheet", "user", actor?.visible, () => openSheet(actor)),
    entry(isTargeted ? "Map.Untarget" : "Map.Target", "crosshairs", true, () =>
      token.setTarget(!isTargeted, { releaseOthers: false }),
    ),
    entry(
      fighting ? "Combat.Remove" : "Combat.Add",
      "hand-fist",
      user.isGM || (token.isOwner && combat && !fighting),
      forSelected((each) => each.toggleCombatant({ active: !fighting })),
    ),
    barEntry(document, "bar1"),
    barEntry(document, "bar2"),
    entry("Map.ToggleStatus", "skull", actor?.isOwner, () => toggleStatus(actor as Actor)),
    entry(
      hidden ? "Map.Show" : "Map.Hide",
      "eye-slash",
      user.isGM,
      forSelected((each) => each.update({ hidden: !hidden })),
    ),
    entry("Delete", "trash", user.isGM, () => document.delete()),
  ];
}
