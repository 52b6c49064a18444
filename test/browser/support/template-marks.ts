import { listFiles } from "../../../tools/files.ts";
import { inRepo } from "../../../tools/paths.ts";

export const allTemplates = (): Promise<string[]> => listFiles(inRepo("templates"), ".hbs");

/** The template leaves a comment that names it. So do its rows and embeds, which may stand elsewhere. */
export function markTemplate(name: string, source: string): string {
  return source.replace(/<li [^>]*>|<div class="(form-group|[^"]*tr-embed)">|^/g, `$&<!--${name}-->`);
}

/** Runs in the page. The marked templates that drew an element, leaving out panels that are hidden. */
export function templatesIn(root: HTMLElement): string[] {
  const comments = document.createNodeIterator(root, NodeFilter.SHOW_COMMENT);
  const names = new Set<string>();
  for (let node = comments.nextNode(); node; node = comments.nextNode()) {
    if (!node.parentElement.closest("[hidden]")) names.add(node.textContent);
  }
  return [...names];
}
