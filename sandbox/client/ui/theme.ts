import { game } from "../game.ts";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function paint(target: Element | null, setting: string): void {
  const choice = game.settings.get("core", setting);
  const dark = choice === "dark" || (choice === "browser" && prefersDark.matches);
  target?.classList.toggle("theme-dark", dark);
  target?.classList.toggle("theme-light", !dark);
}

export function applyThemes(): void {
  paint(document.body, "windowTheme");
  paint(document.querySelector(".chat-log"), "chatTheme");
}

/** Chat starts light whatever the windows are, as Foundry's does. */
export function registerThemes(): void {
  const choices = Object.fromEntries(["browser", "light", "dark"].map((id) => [id, `PRACTICE.Theme.${id}`]));
  for (const [key, initial] of Object.entries({ windowTheme: "browser", chatTheme: "light" })) {
    const name = `PRACTICE.Theme.${key}`;
    const config = {
      name,
      scope: "client" as const,
      config: true,
      type: String,
      choices,
      default: initial,
      onChange: applyThemes,
    };
    game.settings.register("core", key, config);
  }
  prefersDark.addEventListener("change", applyThemes);
}
