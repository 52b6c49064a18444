import type { Data } from "../../../shared/utils.ts";
import { element, iconButton, isTyping } from "../../applications/dom.ts";
import { notifyIfFails, notifications } from "../../applications/notifications.ts";
import { words } from "../../applications/words.ts";
import { getDocumentClass } from "../../config.ts";
import type { Actor } from "../../documents/actor.ts";
import type { User } from "../../documents/user.ts";
import { game } from "../../game.ts";
import { Hooks } from "../../hooks.ts";
import { openSheet } from "../document-actions.ts";
import { dropTarget } from "../drops.ts";
import { changesTo, onHooks } from "../panel.ts";
import { canvas } from "./canvas.ts";
import { selectByBox } from "./selection-box.ts";

const ZOOM_STEP = 1.25;

async function receive(data: Data, event: DragEvent): Promise<void> {
  const { scene } = canvas;
  const point = canvas.pointAt(event);
  if (!scene || !Hooks.call("dropCanvasData", canvas, { ...data, ...point }, event) || data.type !== "Actor") return;
  if (!game.user.can("TOKEN_CREATE")) return void notifications.warn(words("Map.CannotPlace"));
  const dropped = await getDocumentClass("Actor").fromDropData(data);
  const actor = (
    dropped.pack ? await getDocumentClass("Actor").create(game.actors.fromCompendium(dropped)) : dropped
  ) as Actor;
  const half = scene.grid.size / 2;
  const token = await actor.getTokenDocument({
    level: scene.initialLevel?.id,
    ...canvas.snap({ x: point.x - half, y: point.y - half }),
  });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

/** T targets the token in focus or under the pointer; with Shift, other targets are kept. */
function targetByKey(event: KeyboardEvent): void {
  if (event.code !== "KeyT" || event.ctrlKey || event.metaKey || isTyping(event)) return;
  const under = (state: string): HTMLElement | null => canvas.board.querySelector(`.token${state}`);
  const token = canvas.tokens.get((under(":hover") ?? under(":focus-within"))?.dataset.tokenId ?? "");
  token?.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
}

function toolbar(): HTMLElement {
  const name = element("strong");
  const tool = (glyph: string, key: string, use: () => unknown): HTMLElement =>
    iconButton(glyph, words(key), { onclick: () => canvas.ready && notifyIfFails(use) });
  const showName = (): string => (name.textContent = canvas.scene?.name ?? words("Map.NoScene"));
  onHooks(["canvasReady", ...changesTo("Scene")], showName);
  showName();
  const { isGM } = game.user;
  return element(
    "div",
    { id: "map-tools" },
    name,
    tool("magnifying-glass-minus", "Map.ZoomOut", () => canvas.zoom(1 / ZOOM_STEP)),
    tool("magnifying-glass-plus", "Map.ZoomIn", () => canvas.zoom(ZOOM_STEP)),
    tool("ban", "Map.ClearTargets", () => canvas.tokens.setTargets([])),
    isGM && tool("draw-polygon", "Region.Draw", () => canvas.regions.drawRectangle()),
    isGM && tool("gear", "Map.ConfigureScene", () => openSheet(canvas.scene)),
    element("span", { class: "hint" }, words("Map.Hint")),
  );
}

function followWorld(): void {
  onHooks(changesTo("Token", "ActorDelta", "Actor", "Item", "ActiveEffect"), () => canvas.tokens.refresh());
  onHooks([...changesTo("Region", "Wall", "Note", "Level", "JournalEntry", "JournalEntryPage"), "updateScene"], () =>
    canvas.refresh(),
  );
  Hooks.on("sandbox.userActivity", (user: User, { targets }: { targets?: string[] }) => {
    if (targets && user !== game.user) canvas.tokens.showTargets(user, targets);
  });
}

export function mapView(): HTMLElement {
  followWorld();
  document.addEventListener("keydown", targetByKey);
  canvas.board.addEventListener("pointerdown", (event) => selectByBox(canvas, event));
  const viewport = element("div", { id: "map-viewport", tabindex: -1, ...dropTarget(receive) }, canvas.board);
  return element("main", { id: "map", "aria-label": words("Map.Title") }, toolbar(), viewport);
}
