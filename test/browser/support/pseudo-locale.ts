const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKED = "àƀçđéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÀƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

/** Marks every letter outside a placeholder or a tag, so that a plain word on screen did not come from lang/. */
function mark(text: string): string {
  return text.replace(/{[^}]*}|<[^>]*>|[a-z]/gi, (found) => (found.length > 1 ? found : MARKED[PLAIN.indexOf(found)]));
}

/** The text of a language file, with all its words marked. */
export function inPseudoLocale(json: string): string {
  return JSON.stringify(JSON.parse(json), (_, value) => (typeof value === "string" ? mark(value) : value));
}

/** Runs in the page. What an element says in plain letters, leaving out documents' words, Foundry's and what was typed. */
export async function untranslated(root: HTMLElement, typed: string): Promise<string[]> {
  const OWN_WORDS = /^(name|unknownName|label|clan|lineage|qualifiers|description|text|notes)$/;
  const FOUNDRYS = ".window-header button, .message-header, prose-mirror, .tr-prose > div, textarea";
  const written = new Set<string>([
    game.system.title,
    ...game.users.map(({ name }) => name),
    ...Object.values(CONFIG.ChatMessage.modes).map(({ label }) => game.i18n.localize(label)),
  ]);
  const collect = (value: unknown, key: string): void => {
    if (typeof value === "string" && OWN_WORDS.test(key)) {
      written.add(new DOMParser().parseFromString(value, "text/html").body.textContent.trim());
    } else if (value && typeof value === "object") {
      for (const [inner, each] of Object.entries(value)) collect(each, Array.isArray(value) ? key : inner);
    }
  };
  const sources = (documents) => documents.map((each) => each.toObject());
  if (!globalThis.packWords) {
    for (const pack of game.packs.filter((pack) => pack.documentName !== "JournalEntry")) {
      collect(sources(await pack.getDocuments()), "");
    }
    globalThis.packWords = [...written];
  }
  for (const documents of [game.actors, game.items, game.scenes]) collect(sources(documents), "");
  const known = [...written, ...packWords].filter((text) => text.length > 1).sort((a, b) => b.length - a.length);

  const said = new Set<string>();
  for (const element of [root, ...root.querySelectorAll("*")].filter((element) => !element.closest(FOUNDRYS))) {
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) said.add(node.data.trim());
    for (const name of ["aria-label", "alt", "title", "placeholder", "data-tooltip-text"]) {
      said.add(element.getAttribute(name) ?? "");
    }
  }
  const BY_INTL = / (and|or) |\d (second|minute|hour|day|week|month|year)s?/g;
  const wordsOf = (text: string) => text.toLowerCase().match(/[a-z]{2,}/g) ?? [];
  const typedWords = new Set(wordsOf(typed));
  const hasPlainWord = (text: string) => wordsOf(text.replace(BY_INTL, " ")).some((word) => !typedWords.has(word));
  return [...said].filter(
    (text) =>
      hasPlainWord(text) &&
      !(text.length > 20 && known.some((whole) => whole.includes(text.replace(/…$/, "")))) &&
      hasPlainWord(known.reduce((rest, own) => rest.replaceAll(own, " "), text)),
  );
}
