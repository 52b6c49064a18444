import type { Action, Field } from "./actions.ts";

type FieldHandler<Subject> = (subject: Subject, field: Field) => unknown;

export type Mode = "reading" | "editing";

/** One part of a sheet or window: a view model, its template and its actions. It is redrawn only when its view changes. */
export interface Panel<Subject> {
  /** Its path under templates/, without the extension. */
  template: string;
  /** The tab that it stands on, labelled `TR.Tab.<tab>`. Without one it is always in sight. */
  tab?: string;
  /** On a sheet that turns from reading to editing, which of the two it belongs to. Without one it belongs to both. */
  mode?: Mode;
  /** The main and side columns stand next to each other where there is room. */
  column?: "main" | "side";
  visible?(subject: Subject): boolean;
  /** Plain data, with every word that depends on the subject already chosen. */
  view(subject: Subject): object | Promise<object>;
  /** For `data-act`. */
  actions?: Record<string, Action<Subject>>;
  /** For `data-change`, once a valid value is committed. */
  changes?: Record<string, FieldHandler<Subject>>;
  /** For `data-input`, on every keystroke. The window redraws after either. */
  inputs?: Record<string, FieldHandler<Subject>>;
}

/** The same panels, in another tab, mode or column. */
export function placed<Subject>(
  where: Pick<Panel<Subject>, "tab" | "mode" | "column">,
  panels: readonly Panel<Subject>[],
): Panel<Subject>[] {
  return panels.map((panel) => ({ ...panel, ...where }));
}

export function whileEditing<Subject>(panels: readonly Panel<Subject>[]): Panel<Subject>[] {
  return placed({ mode: "editing" }, panels);
}

type Handlers = "actions" | "changes";

/** A panel's code, in a file that is fetched when the panel is first drawn. */
export type LatePanel<Subject> = Pick<Panel<Subject>, "view" | Handlers>;

export function latePanel<Subject>(
  where: Omit<Panel<Subject>, "view" | "inputs" | Handlers>,
  load: () => Promise<LatePanel<Subject>>,
): Panel<Subject> {
  const [actions, changes] = [{}, {}];
  async function view(subject: Subject): Promise<object> {
    const panel = await load();
    Object.assign(actions, panel.actions);
    Object.assign(changes, panel.changes);
    return panel.view(subject);
  }
  return { ...where, view, actions, changes };
}
