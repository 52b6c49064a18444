import { templatePath } from "../../foundry/system.ts";

const PARTIALS = ["chance", "field", "figure", "head", "name", "notes", "roll", "step", "turn", "working"];

/** Fetches templates ahead of their first use. */
export function preloadTemplates(names: readonly string[]): void {
  void foundry.applications.handlebars.loadTemplates(names.map(templatePath));
}

const loading: Promise<unknown>[] = [];

/** Makes each template, such as `kit/field`, available to the others as a partial: `{{> tr-field}}`. */
export function registerPartials(names: readonly string[]): void {
  const paths = names.map((name) => [`tr-${name.split("/").at(-1)}`, templatePath(name)] as const);
  loading.push(foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths)));
}

export function registerKit(): void {
  registerPartials([
    ...PARTIALS.map((name) => `kit/${name}`),
    "cards/rows",
    "cards/button",
    "cast/bonus",
    "cast/landing",
    "actor/skill",
    "actor/add-skill",
    "actor/item-tools",
  ]);
  preloadTemplates(["kit/tabs", "check/dialog", "cards/frame"]);
}

export async function renderView(template: string, view: object): Promise<string> {
  await Promise.all(loading);
  return foundry.applications.handlebars.renderTemplate(templatePath(template), view as Record<string, unknown>);
}
