import { packId, packUuid } from "../../foundry/packs.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import type { PackEntry } from "../pack-entry.ts";

const PACK = "manual";

/** The pages of docs/ that are for players and GMs, in reading order. */
const DOCS = [
  "basics",
  "player-guide",
  "gm-guide",
  "adventure",
  "sheets",
  "characters",
  "tekumel",
  "magic",
  "sorcery",
  "effects",
  "combat",
  "tactics",
  "groups",
  "conditions",
  "rolls",
  "goods",
  "map",
  "time",
  "importing",
  "modules",
  "install",
  "rulings",
  "macros",
];

const HEADING = /<h([12])>(.*?)<\/h\1>/g;
const LINK = /<a href="(?!https?:)([^"#]*)#?([^"]*)">(.*?)<\/a>/gs;

function plainText(html: string): string {
  return html
    .replace(/<[^>]*>/g, "")
    .replaceAll("&#39;", "'")
    .replaceAll("&quot;", '"')
    .replaceAll("&amp;", "&");
}

/** What GitHub makes of a heading, for the part of a link that follows its #. */
function anchorOf(title: string): string {
  return title
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, "")
    .replaceAll(" ", "-");
}

const pageId = (doc: string, anchor: string): string => packId(PACK, `${doc}/${anchor}`);

/** A link within the manual opens its journal, at its page. Any other link within the repository is only its words. */
function withJournalLinks(html: string, from: string): string {
  return html.replace(LINK, (_link, file: string, anchor: string, words: string) => {
    const doc = file.replace(/\.md$/, "") || from;
    if (!DOCS.includes(doc)) return words;
    const page = anchor && `.JournalEntryPage.${pageId(doc, anchor)}`;
    return `@UUID[${packUuid(PACK, "JournalEntry", doc)}${page}]{${plainText(words)}}`;
  });
}

/** Foundry would turn an example of a roll link or an embed into the real thing, unless an element breaks it up. */
function withExamplesAsText(html: string): string {
  return html.replace(/\[(?=\[)|@(?=\w+\[)/g, "<span>$&</span>");
}

function withShippedPictures(html: string): string {
  return html.replaceAll('<img src="images/', `<img src="systems/${SYSTEM_ID}/assets/manual/`);
}

/** Each top heading begins a page. */
function journalOf(doc: string, html: string, order: number): PackEntry {
  const headings = [...html.matchAll(HEADING)];
  const pages = headings.map(({ 0: heading, 2: title = "", index }, at) => {
    const name = plainText(title);
    const body = html.slice(index + heading.length, headings[at + 1]?.index).trim();
    const content = withJournalLinks(withShippedPictures(withExamplesAsText(body)), doc);
    return { _id: pageId(doc, anchorOf(name)), name, type: "text", sort: at, text: { content } };
  });
  return {
    _id: packId(PACK, doc),
    name: pages[0]?.name ?? doc,
    sort: order,
    pages: pages.filter(({ text }) => text.content),
  };
}

export default ({ readDoc }: { readDoc: (name: string) => string }): PackEntry[] =>
  DOCS.map((doc, order) => journalOf(doc, readDoc(doc), order));
