import sanitizeHtml from "sanitize-html";

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Foundry's allow-list, less media, frames and the custom elements that the sandbox lacks. */
const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: words(`
    a abbr address article aside b blockquote br button caption cite code col colgroup datalist dd del details dfn div
    dl dt em fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins kbd label legend li main
    mark menu meter nav ol optgroup option output p pre progress prose-mirror q s samp section select small span strong
    sub summary sup table tbody td textarea tfoot th thead time tr u ul var`),
  allowedAttributes: {
    "*": words("aria-* autofocus class data-* dir draggable hidden id inert lang role spellcheck style tabindex title"),
    a: words("href name rel target"),
    button: words("disabled name type value"),
    details: words("name open"),
    fieldset: words("disabled"),
    img: words("alt height src width"),
    input: words("checked disabled list max min name placeholder readonly required size step type value"),
    label: words("for"),
    meter: words("high low max min optimum value"),
    ol: words("reversed start type"),
    optgroup: words("disabled label"),
    option: words("disabled label selected value"),
    output: words("for name"),
    progress: words("max value"),
    "prose-mirror": words("disabled name open toggled value"),
    select: words("disabled multiple name required size"),
    td: words("colspan rowspan"),
    textarea: words("cols disabled name readonly required rows"),
    th: words("colspan rowspan scope"),
    time: words("datetime"),
  },
  nonBooleanAttributes: [],
  parseStyleAttributes: false,
};

export function cleanHTML(html: string): string {
  return sanitizeHtml(html, ALLOWED);
}
