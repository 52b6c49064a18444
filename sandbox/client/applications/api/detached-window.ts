import { element } from "../dom.ts";
import { words } from "../words.ts";

/** Opens an empty browser window that has this page's styles and theme. */
export function openDetachedWindow(root: HTMLElement, title: string): Window {
  const popup = window.open("", "", `popup,width=${root.offsetWidth},height=${root.offsetHeight}`);
  if (!popup) throw new Error(words("PopupBlocked"));
  popup.document.documentElement.lang = document.documentElement.lang;
  const styles = [...document.querySelectorAll("style, link[rel=stylesheet]")].map((style) => style.cloneNode(true));
  popup.document.head.append(element("base", { href: document.baseURI }), element("title", {}, title), ...styles);
  popup.document.body.className = `${document.body.className} detached`;
  return popup;
}
