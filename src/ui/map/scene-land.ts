import { worldZone } from "../../data/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { sceneZone } from "../../play/map/land.ts";
import { ZONES } from "../../rules/magic/zones.ts";
import { namesIn, optionsOf } from "../kit/fields.ts";
import { renderView } from "../kit/templates.ts";

const NAME = `flags.${SYSTEM_ID}.zone`;

/** Adds the land to Foundry's own scene form, which saves it with the rest. */
export async function addLandField(sheet: { id: string; document: Scene }, root: HTMLElement): Promise<void> {
  const labels = { "": t("Map.worldLand", { zone: nameIn("Zone", worldZone()) }), ...namesIn("Zone", ZONES) };
  const options = optionsOf(labels, sceneZone(sheet.document) ?? "");
  const html = await renderView("map/scene-land", { id: `${sheet.id}-land`, name: NAME, options });
  if (root.querySelector(`[name="${NAME}"]`)) return;
  root.querySelector('.tab[data-tab="basics"]')?.insertAdjacentHTML("beforeend", html);
}
