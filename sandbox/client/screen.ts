import type { DocumentApp, ClientDocument } from "./documents/client-document.ts";
import type { Scene } from "./documents/scene.ts";
import type { TokenDocument } from "./documents/token.ts";

/** What documents need from the screen. The interface replaces these as it is installed. */
export const screen = {
  /** Backs `document.sheet`, which keeps the result. */
  createSheet: (_document: ClientDocument): DocumentApp | null => null,
  /** Backs `pack.render()`. */
  openPack: (_packId: string): void => undefined,
  /** Backs `scene.view()`, once `game.scenes.viewed` has changed. */
  drawScene: (_scene: Scene | undefined): void | Promise<void> => undefined,
  /** Backs `tokenDocument.object`. */
  placeable: (_token: TokenDocument): object | null => null,
  controlledTokens: (): TokenDocument[] => [],
  /** Shows a refused write, as `ui.notifications.error` would. */
  showError: (_message: string): void => undefined,
  enrichHTML: (html: string, _options: { secrets: boolean }): Promise<string> => Promise.resolve(html),
};
