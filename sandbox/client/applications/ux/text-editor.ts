import type { Data } from "../../../shared/utils.ts";
import { fromUuid } from "../../uuid.ts";
import { closest, element, icon, parseHTML } from "../dom.ts";
import { startDrag } from "./drag-drop.ts";

const ENRICHABLE = /(@UUID\[[^[\]]+\](?:\{[^{}]+\})?|\[\[[^[\]]+\]\])/;

async function contentLink(uuid: string, label?: string): Promise<HTMLElement> {
  const target = await fromUuid(uuid).catch(() => null);
  if (!target) return element("a", { class: "content-link broken" }, icon("link-slash"), label ?? uuid);
  const data = { "data-link": true, "data-uuid": uuid, "data-type": target.documentName };
  return element("a", { class: "content-link", draggable: "true", ...data }, icon("file-lines"), label ?? target.name);
}

/** Foundry rolls `[[1d6]]` wherever it enriches text. Here it is only marked, which is enough to show that it happened. */
async function enrichPiece(piece: string, { documents = true, rolls = true }: Data): Promise<Node | string> {
  const [, uuid, label] = /^@UUID\[(.+?)\](?:\{(.+)\})?$/.exec(piece) ?? [];
  if (uuid && documents) return contentLink(uuid, label);
  const [, formula] = /^\[\[(.+)\]\]$/.exec(piece) ?? [];
  return formula && rolls ? element("a", { class: "inline-roll" }, icon("dice-d20"), formula) : piece;
}

async function enrichHTML(html: string | null, options: Data = {}): Promise<string> {
  const root = element("div", {}, parseHTML(html ?? ""));
  if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    text.replaceWith(...(await Promise.all(text.data.split(ENRICHABLE).map((piece) => enrichPiece(piece, options)))));
  }
  return root.innerHTML;
}

function getDragEventData(event: DragEvent): Data {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data;
  } catch {
    return {};
  }
}

const implementation = { enrichHTML, getDragEventData };

export const TextEditor = { ...implementation, implementation };

export function activateContentLinks(): void {
  document.addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (uuid) void fromUuid(uuid).then((target) => target?.sheet?.render({ force: true }));
  });
  document.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) startDrag(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
