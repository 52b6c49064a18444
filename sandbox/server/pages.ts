import { escapeHTML } from "../shared/utils.ts";

function page(title: string, head: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHTML(title)}: practice table</title>
<link rel="icon" href="data:,">
${head}
</head>
${body}
</html>`;
}

export function gamePage(title: string): string {
  const head = `<link rel="stylesheet" href="main.css"><script type="module" src="main.js"></script>`;
  return page(title, head, `<body class="vtt game"></body>`);
}

const JOIN_STYLE = `<style>
body { display: grid; place-content: center; min-height: 100vh; margin: 0; background: #1b1820; color: #efe6d8; font: 1.1rem/1.5 system-ui; }
main { max-width: 26rem; padding: 1rem; }
ul { display: grid; gap: 0.5rem; padding: 0; list-style: none; }
a { display: block; padding: 0.6rem 1rem; border: 1px solid #9c8560; border-radius: 6px; color: inherit; text-decoration: none; }
a:hover, a:focus-visible { background: #3a3142; }
</style>`;

export function joinPage(title: string, prefix: string, users: string[]): string {
  const link = (name: string): string =>
    `<li><a href="${prefix}/game?user=${encodeURIComponent(name)}">Join as ${escapeHTML(name)}</a></li>`;
  const body = `<body><main><h1>${escapeHTML(title)}</h1>
<p>This is a practice table, not Foundry VTT. Open a tab for each person you want to play.</p>
<ul>${users.map(link).join("")}</ul></main></body>`;
  return page(title, JOIN_STYLE, body);
}

/** Stands in for Foundry's own icons. */
export function placeholderIcon(name: string): string {
  const figure = `<circle cx="32" cy="23" r="11"/><path d="M11 58a21 21 0 0 1 42 0z"/>`;
  const lozenge = `<path d="M32 10 54 32 32 54 10 32z"/>`;
  const shape = name === "mystery-man" ? figure : lozenge;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64" fill="#8d8794">${shape}</svg>`;
}
