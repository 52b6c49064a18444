import { CONST } from "../../../shared/constants.ts";
import { element, icon, present, type Child } from "../../applications/dom.ts";
import { notifications } from "../../applications/notifications.ts";
import { bindMenu } from "../../applications/ux/context-menu.ts";
import { words } from "../../applications/words.ts";
import type { Point } from "../../data/grid.ts";
import type { ActiveEffect } from "../../documents/active-effect.ts";
import { CONFIG } from "../../config.ts";
import type { Actor } from "../../documents/actor.ts";
import type { TokenDocument } from "../../documents/token.ts";
import type { User } from "../../documents/user.ts";
import { game } from "../../game.ts";
import { Hooks } from "../../hooks.ts";
import { openSheet } from "../document-actions.ts";
import { thumbnail } from "../sidebar/entry-list.ts";
import type { Canvas } from "./canvas.ts";
import { makeMovable, scaled } from "./movable.ts";
import type { TokenRuler } from "./token-ruler.ts";
import { tokenMenu } from "./token-menu.ts";

const SHOW_ICON = CONST.ACTIVE_EFFECT_SHOW_ICON;

function showsIcon({ disabled, showIcon, isTemporary }: ActiveEffect): boolean {
  return !disabled && (showIcon === SHOW_ICON.ALWAYS || (showIcon === SHOW_ICON.CONDITIONAL && isTemporary));
}

function bar(token: TokenDocument, name: "bar1" | "bar2"): HTMLElement | null {
  const { value = 0, max } = token.getBarAttribute(name) ?? {};
  if (!max) return null;
  const label = words(`Map.${name}`, { name: token.name });
  const meter = {
    class: `bar ${name}`,
    role: "meter",
    "aria-label": label,
    "aria-valuenow": value,
    "aria-valuemax": max,
  };
  return element("div", { ...meter, style: `--full: ${Math.max(0, Math.min(1, value / max)) * 100}%` });
}

export class Token {
  readonly document: TokenDocument;
  readonly element = element("div", { class: "token" });
  readonly #canvas: Canvas;
  readonly #face = element("button", { type: "button", class: "token-face" });
  readonly #aim = element("button", { type: "button", class: "token-target" }, icon("crosshairs"));
  readonly #marks = element("div", { class: "token-marks" });
  #controlled = false;

  constructor(document: TokenDocument, canvas: Canvas) {
    this.document = document;
    this.#canvas = canvas;
    this.element.dataset.tokenId = document.id;
    this.element.append(this.#face, this.#marks, this.#aim);
    this.#aim.addEventListener("click", () => this.setTarget(!this.isTargeted, { releaseOthers: false }));
    this.#face.addEventListener("click", (event) => this.#onClick(event));
    this.#face.addEventListener("dblclick", () => this.actor?.visible && openSheet(this.actor));
    bindMenu(this.element, ".token", () => tokenMenu(this, this.#canvas.tokens.controlled));
    const moveBy = async ({ x, y }: Point): Promise<unknown> => {
      const to = canvas.snap({ x: this.#stored.x + x, y: this.#stored.y + y });
      const blocked = canvas.walls.stopsMove(document.getCenterPoint(this.#stored), document.getCenterPoint(to));
      return blocked && !game.user.isGM ? notifications.warn(words("Map.Blocked")) : document.move(to);
    };
    const ruler = new (CONFIG.Token.rulerClass as typeof TokenRuler)(this);
    const preview = (by: Point | null): void =>
      by
        ? ruler._showMove(this.#stored, canvas.snap({ x: this.#stored.x + by.x, y: this.#stored.y + by.y }))
        : ruler.clear();
    makeMovable(canvas, { handle: this.#face, figure: this.element, allowed: () => this.isOwner, moveBy, preview });
  }

  /** The map draws no animation. */
  get #stored(): Point {
    return { x: Number(this.document._source.x), y: Number(this.document._source.y) };
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get center(): Point {
    return this.document.getCenterPoint();
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }

  get controlled(): boolean {
    return this.#controlled;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of this.#canvas.tokens.controlled) if (other !== this) other.release();
    this.#setControlled(this.isOwner);
    return this.#controlled;
  }

  release(): boolean {
    this.#setControlled(false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers
      ? []
      : ([...game.user.targets] as Token[]).map(({ id }) => id).filter((id) => id !== this.id);
    this.#canvas.tokens.setTargets(targeted ? [...others, this.id] : others);
  }

  /** Whatever the flags, the whole token is drawn again. */
  readonly renderFlags = { set: (_flags: Record<string, boolean>): void => this.refresh() };

  refresh(): void {
    const { document, name } = this;
    const size = this.#canvas.grid?.size ?? 0;
    const [left, top, width, height] = [
      this.#stored.x,
      this.#stored.y,
      document.width * size,
      document.height * size,
    ].map(scaled);
    Object.assign(this.element.style, { left, top, width, height });
    this.element.hidden = !this.visible;
    this.element.dataset.disposition = String(document.disposition);
    this.element.classList.toggle("concealed", document.hidden);
    this.#face.style.rotate = document.lockRotation ? "" : `${document.rotation}deg`;
    this.#face.ariaLabel = name;
    this.#face.ariaPressed = String(this.#controlled);
    this.#aim.ariaLabel = words("Map.TargetNamed", { name });
    this.#aim.ariaPressed = String(this.isTargeted);
    const { src } = document.texture;
    if (this.#face.firstElementChild?.getAttribute("src") !== src) this.#face.replaceChildren(thumbnail(src) ?? "");
    this.#marks.replaceChildren(...(this.visible ? present(this.#drawMarks()) : []));
  }

  #drawMarks(): Child[] {
    const effects = this.actor?.effects.contents.filter(showsIcon) ?? [];
    const aiming = game.users.contents.filter((user: User) => user !== game.user && user.targets.has(this));
    return [
      element(
        "div",
        { class: "token-effects" },
        ...effects.map(({ img, name }) => element("img", { src: img, alt: name })),
      ),
      ...aiming.map((user) =>
        element("span", {
          class: "token-aimed",
          role: "img",
          "aria-label": words("Map.TargetedBy", { user: user.name }),
        }),
      ),
      this.#displayed(this.document.displayBars, bar(this.document, "bar2")),
      this.#displayed(this.document.displayBars, bar(this.document, "bar1")),
      this.#displayed(
        this.document.displayName,
        element("span", { class: "token-label", "aria-hidden": "true" }, this.name),
      ),
    ];
  }

  #displayed(mode: number, mark: HTMLElement | null): Child {
    const { NONE, CONTROL, OWNER_HOVER, HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
    if (mode === NONE || (!this.isOwner && mode !== HOVER && mode !== ALWAYS)) return null;
    mark?.classList.toggle("on-control", mode === CONTROL);
    mark?.classList.toggle("on-hover", mode === OWNER_HOVER || mode === HOVER);
    return mark;
  }

  #onClick(event: MouseEvent): void {
    if (!this.isOwner) this.setTarget(!this.isTargeted, { releaseOthers: !event.shiftKey });
    else if (event.shiftKey && this.#controlled) this.release();
    else this.control({ releaseOthers: !event.shiftKey });
  }

  #setControlled(controlled: boolean): void {
    if (this.#controlled === controlled) return;
    this.#controlled = controlled;
    this.#face.ariaPressed = String(controlled);
    Hooks.callAll("controlToken", this, controlled);
  }
}
