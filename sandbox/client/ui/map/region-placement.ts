import { element, followPointer } from "../../applications/dom.ts";
import { words } from "../../applications/words.ts";
import type { Point } from "../../data/grid.ts";
import type { Shape } from "../../data/shapes.ts";
import type { Scene } from "../../documents/scene.ts";
import type { Canvas } from "./canvas.ts";
import { ARROWS } from "./movable.ts";
import { drawShapes, movedTo, originOf } from "./region-shapes.ts";

const TURN_DEGREES = 15;

/**
 * Lets the user carry shapes over the map and put them down. Null if they cancel.
 * With `stretch`, dragging draws a rectangle instead.
 */
export function chooseShapes(canvas: Canvas, initial: Shape[], stretch = false): Promise<Shape[] | null> {
  const scene = canvas.scene as Scene;
  const parts = stretch ? 1 : 2;
  const size = scene.grid.size / parts;
  const snap = (point: Point): Point => canvas.snap(point, parts);
  const hint = element("p", {}, words("Region.PlacingHint"));
  const sheet = element("div", {
    class: "region placing",
    role: "application",
    tabindex: 0,
    "aria-label": words("Region.Placing"),
  });
  let shapes = initial;
  const show = (next: Shape[]): void => {
    shapes = next;
    sheet.replaceChildren(drawShapes(shapes, scene), hint);
  };
  const turn = (degrees: number): void =>
    show(
      shapes.map((shape) =>
        shape.points || shape.type === "circle"
          ? shape
          : { ...shape, rotation: ((shape.rotation ?? 0) + degrees + 360) % 360 },
      ),
    );
  const span = (from: Point, to: Point): void => {
    const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    if (width && height)
      show([{ type: "rectangle", x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width, height }]);
  };

  show(movedTo(shapes, originOf(shapes)));
  canvas.board.append(sheet);
  sheet.focus({ preventScroll: true });
  return new Promise((resolve) => {
    const finish = (result: Shape[] | null): void => {
      sheet.remove();
      resolve(result);
    };
    sheet.onpointermove = (event): void => void (event.buttons || show(movedTo(shapes, snap(canvas.pointAt(event)))));
    sheet.onpointerdown = (event): void => {
      if (event.button !== 0) return;
      const from = snap(canvas.pointAt(event));
      const reach = (dx: number, dy: number): Point =>
        snap({ x: from.x + canvas.toScene(dx), y: from.y + canvas.toScene(dy) });
      show(movedTo(shapes, from));
      followPointer(
        event,
        (dx, dy) => stretch && span(from, reach(dx, dy)),
        () => finish(shapes),
      );
    };
    sheet.oncontextmenu = (event): void => {
      event.preventDefault();
      finish(null);
    };
    sheet.onkeydown = (event): void => {
      const step = ARROWS[event.key];
      const { x, y } = originOf(shapes);
      if (step) show(movedTo(shapes, snap({ x: x + step.x * size, y: y + step.y * size })));
      else if (event.code === "KeyR") turn(event.shiftKey ? -TURN_DEGREES : TURN_DEGREES);
      else if (event.key === "Enter" || event.key === "Escape") finish(event.key === "Enter" ? shapes : null);
      else return;
      event.preventDefault();
      event.stopPropagation();
    };
  });
}
