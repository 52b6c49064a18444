import { CONST } from "../../../shared/constants.ts";
import { element, iconButton, redraw } from "../../applications/dom.ts";
import { notifyIfFails, notifications } from "../../applications/notifications.ts";
import { words } from "../../applications/words.ts";
import type { Point } from "../../data/grid.ts";
import type { WallDocument } from "../../documents/wall.ts";
import { game } from "../../game.ts";
import type { Canvas } from "./canvas.ts";
import { scaled } from "./movable.ts";
import { drawShapes, svg } from "./region-shapes.ts";

const { OPEN, CLOSED, LOCKED } = CONST.WALL_DOOR_STATES;

const isOpen = ({ door, ds }: WallDocument): boolean => door > 0 && ds === OPEN;

/** To a player, a secret door is a wall. */
const showsAsDoor = ({ door }: WallDocument): boolean =>
  door === CONST.WALL_DOOR_TYPES.DOOR || (door > 0 && game.user.isGM);

/** The sign says on which side of the line from `a` to `b` a point lies. */
function sideOf(a: Point, b: Point, { x, y }: Point): number {
  return Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
}

function line(wall: WallDocument): SVGElement {
  const [x1, y1, x2, y2] = wall.c;
  const look = isOpen(wall) ? "open" : showsAsDoor(wall) ? "door" : wall.sight ? "solid" : "clear";
  return svg("line", { x1, y1, x2, y2, class: look });
}

function doorControl(wall: WallDocument): HTMLElement {
  const [x1, y1, x2, y2] = wall.c;
  const use = (): unknown =>
    wall.ds === LOCKED
      ? notifications.warn(words("Map.DoorLocked"))
      : wall.update({ ds: isOpen(wall) ? CLOSED : OPEN });
  const glyph = wall.ds === LOCKED ? "lock" : isOpen(wall) ? "door-open" : "door-closed";
  return iconButton(glyph, words(isOpen(wall) ? "Map.CloseDoor" : "Map.OpenDoor"), {
    style: `left: ${scaled((x1 + x2) / 2)}; top: ${scaled((y1 + y2) / 2)}`,
    "data-key": wall.id,
    onclick: () => notifyIfFails(use),
    oncontextmenu(event: Event) {
      event.preventDefault();
      if (game.user.isGM) void notifyIfFails(() => wall.update({ ds: wall.ds === LOCKED ? CLOSED : LOCKED }));
    },
  });
}

export class WallLayer {
  readonly #canvas: Canvas;
  readonly #element = element("div", { class: "walls" });

  constructor(canvas: Canvas) {
    this.#canvas = canvas;
    canvas.board.append(this.#element);
  }

  /** Whether a wall or a shut door lies across a straight move. */
  stopsMove(from: Point, to: Point): boolean {
    return !!this.#canvas.scene?.walls.some((wall) => {
      const [a, b] = [
        { x: wall.c[0], y: wall.c[1] },
        { x: wall.c[2], y: wall.c[3] },
      ];
      return (
        wall.move > 0 &&
        !isOpen(wall) &&
        sideOf(a, b, from) !== sideOf(a, b, to) &&
        sideOf(from, to, a) !== sideOf(from, to, b)
      );
    });
  }

  refresh(): void {
    const { scene } = this.#canvas;
    if (!scene?.walls.size) return this.#element.replaceChildren();
    const picture = drawShapes([], scene);
    picture.append(...scene.walls.map(line));
    redraw(this.#element, [element("div", {}, picture), ...scene.walls.filter(showsAsDoor).map(doorControl)]);
  }
}
