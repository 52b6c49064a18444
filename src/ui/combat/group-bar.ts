import { tokenAt } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t, listOf } from "../../foundry/words.ts";
import { isDead, type FighterToken, hasActor } from "../../play/actor/fighter.ts";
import { targetsBesides } from "../../play/actor/targets.ts";
import { combatApi } from "../../play/combat/index.ts";
import { unlessUnderWay } from "../../play/engine/one-at-a-time.ts";
import { warnIfRefused, onAction } from "../kit/actions.ts";
import { selectedTokens } from "../kit/chosen-tokens.ts";
import { morph } from "../kit/morph.ts";
import { onceForBurst } from "../kit/once-for-burst.ts";
import { renderView } from "../kit/templates.ts";

const TEMPLATE = "combat/group";

/** The selected tokens of this user's that are still alive. */
function selectedFighters(): FighterToken[] {
  return selectedTokens()
    .filter(hasActor)
    .filter(({ actor }) => actor.isOwner && !isDead(actor));
}

function attackAsGroup(): Promise<unknown> {
  const uuids = selectedFighters().map(({ uuid }) => uuid);
  return unlessUnderWay("group attack", () => combatApi.groupAttack(uuids, { targets: targetsBesides(uuids) }));
}

function labelFor(fighters: readonly FighterToken[]): string {
  const names = targetsBesides(fighters.map(({ uuid }) => uuid)).map((uuid) => tokenAt(uuid)?.name ?? "");
  return names.length > 0 ? t("Group.targets", { names: listOf(names) }) : t("Group.nearest");
}

/** While several tokens are selected, a button over the map attacks with them all. It says at whom. */
function showGroupBar(): void {
  const bar = Object.assign(document.createElement("section"), {
    className: "tr tr-group",
    ariaLabel: t("Group.title"),
    hidden: true,
  });
  onAction(bar, attackAsGroup);
  document.getElementById("ui-top")?.prepend(bar);
  const draw = onceForBurst(async () => {
    const fighters = selectedFighters();
    const shown = fighters.length > 1;
    if (shown || !bar.hidden)
      morph(bar, shown ? await renderView(TEMPLATE, { count: fighters.length, label: labelFor(fighters) }) : "");
    bar.hidden = !shown;
  });
  for (const hook of ["controlToken", "targetToken", "updateActor"]) onHook(hook, draw);
}

export function registerGroupBar(): void {
  game.keybindings.register(SYSTEM_ID, "groupAttack", {
    name: "TR.Group.key",
    editable: [{ key: "KeyA", modifiers: ["ALT"] }],
    onDown() {
      void warnIfRefused(attackAsGroup);
      return true;
    },
  });
  Hooks.once("ready", showGroupBar);
}
