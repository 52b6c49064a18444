import { closest, element, followPointer, icon, iconButton } from "../dom.ts";
import { words } from "../words.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Position } from "./options.ts";

export interface WindowParts {
  /** The detached window that the application is in. */
  windowId?: string;
  header?: HTMLElement;
  title?: HTMLElement;
  icon?: HTMLElement;
  controls?: HTMLElement;
  close?: HTMLElement;
  content?: HTMLElement;
  resize?: HTMLElement;
}

/** Puts a title bar, a content area and a resize handle into an application's root element. */
export function buildFrame(app: ApplicationV2, root: HTMLElement): WindowParts {
  const { contentTag, contentClasses, resizable, minimizable } = app.options.window;
  const control = (glyph: string, label: string, action: string): HTMLElement =>
    iconButton(glyph, words(label), { class: "header-control icon", "data-action": action });
  const parts = {
    icon: icon("window-icon fa-fw"),
    title: element("h1", { class: "window-title", id: `${app.id}-window-title` }),
    controls: control("ellipsis-vertical", "WindowControls", "toggleControls"),
    close: control("xmark", "CloseWindow", "close"),
  };
  const header = element("header", { class: "window-header", role: "none" }, ...Object.values(parts));
  const content = element(contentTag, { class: ["window-content", ...contentClasses].join(" ") });
  const resize = resizable ? element("div", { class: "window-resize-handle" }) : undefined;
  root.classList.add("application");
  root.setAttribute("aria-labelledby", parts.title.id);
  if (root.tagName !== "FORM") root.role = "dialog";
  root.append(header, content, resize ?? "");

  root.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  header.addEventListener("pointerdown", (event) => {
    if (closest(event, "button")) return;
    const { left, top } = root.getBoundingClientRect();
    followPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  header.addEventListener("dblclick", (event) => {
    if (minimizable && !closest(event, "button")) void (app.minimized ? app.maximize() : app.minimize());
  });
  resize?.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    const { width, height } = root.getBoundingClientRect();
    followPointer(event, (dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
  });
  return { ...parts, header, content, resize };
}

/** Sizes a window and keeps it on the screen. One with no place yet is centred. */
export function place(root: HTMLElement, wanted: Position): Position {
  const length = (size: Position["width"]): string => (typeof size === "number" ? `${size}px` : "");
  const fit = (start: number | undefined, room: number): number => Math.max(0, Math.min(start ?? room / 2, room));
  Object.assign(root.style, { width: length(wanted.width), height: length(wanted.height), left: "0" });
  const { clientWidth, clientHeight } = root.ownerDocument.documentElement;
  const left = fit(wanted.left, clientWidth - root.offsetWidth);
  const top = fit(wanted.top, clientHeight - root.offsetHeight);
  Object.assign(root.style, { left: `${left}px`, top: `${top}px` });
  return { ...wanted, left, top };
}
