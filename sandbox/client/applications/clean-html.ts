import { element } from "./dom.ts";

export function cleanHTML(html: string): string {
  const template = element("template");
  template.innerHTML = html;
  for (const node of template.content.querySelectorAll("*")) {
    if (node.matches("script, style, svg, canvas, object, embed, link, meta, base")) node.remove();
    for (const name of node.getAttributeNames()) if (name.startsWith("on")) node.removeAttribute(name);
  }
  return template.innerHTML;
}
