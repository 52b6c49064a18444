// Part of a client's bundle: the system's real card views and templates, with no page to put them on.

/** Stands for all of Foundry's windows, which a card's view may import and never opens. */
function inert() {
  return new Proxy(class {}, {
    get: (target, key) => (key in target || typeof key === "symbol" ? target[key] : inert()),
    apply: () => undefined,
  });
}

export async function installScreen() {
  const handlebars = await import("../../../sandbox/client/applications/handlebars.ts");
  (await import("../../../sandbox/client/applications/handlebars-helpers.ts")).registerHelpers();
  foundry.applications = new Proxy({ handlebars }, { get: (target, key) => target[key] ?? inert() });
  game.keybindings = inert();
  const { trayHtml } = await import("../../../src/ui/cards/tray-view.ts");
  const { registerUi } = await import("../../../src/ui/index.ts");
  const { cardHtml } = await import("../../../src/ui/cards/card-html.ts");
  const { pendingRows } = await import("../../../src/ui/cast/pending-rows.ts");
  const { wordEffect } = await import("../../../src/ui/effects/effect-words.ts");
  const { cardIn } = await import("../../../src/play/engine/card.ts");

  Hooks.once("init", () => {
    // The interface's listeners all draw on a page.
    const { on, once } = Hooks;
    Object.assign(Hooks, { on: () => 0, once: () => 0 });
    registerUi();
    Object.assign(Hooks, { on, once });
  });

  return {
    tray: trayHtml,
    pendingRows,
    wordEffect,

    /** A card's markup as this user is shown it, after its speaker; null if it isn't in their log. */
    async card(id) {
      const message = game.messages.get(id);
      return message.visible ? `${message.alias}: ${await cardHtml(cardIn(message))}` : null;
    },
  };
}
