import type { Data } from "../../../shared/utils.ts";
import { ApplicationV2 } from "../../applications/api/application.ts";
import { button, element, redraw, type Child } from "../../applications/dom.ts";
import { formGroup, submitButton } from "../../applications/form-fields.ts";
import { notifications } from "../../applications/notifications.ts";
import type { FormDataExtended } from "../../applications/ux/form-data-extended.ts";
import { labelText, words } from "../../applications/words.ts";
import type { DataField } from "../../data/fields.ts";
import { game } from "../../game.ts";
import type { MenuConfig, SettingConfig } from "../../settings.ts";
import { control } from "./core-sheet.ts";

type Setting = SettingConfig & { namespace: string; key: string };

function editableSettings(): [string, Setting][] {
  const { settings, user } = game;
  return [...settings.settings].filter(([, { config, scope }]) => config && (scope !== "world" || user.isGM));
}

function settingRow([id, setting]: [string, Setting]): HTMLElement {
  const field = (typeof setting.type === "object" ? setting.type : {}) as Partial<DataField>;
  const hint = setting.hint ?? field.hint;
  const editor = control(id, game.settings.get(setting.namespace, setting.key), setting.choices ?? field.choices);
  Object.assign(editor, setting.range);
  return formGroup(labelText(setting.name ?? field.label ?? id), editor, hint && labelText(hint));
}

function menuRow(menu: MenuConfig): HTMLElement {
  return element(
    "div",
    { class: "form-group" },
    element("span", { class: "label" }, labelText(menu.name ?? "")),
    button(labelText(menu.label ?? ""), () => new menu.type().render({ force: true })),
    menu.hint && element("p", { class: "hint" }, labelText(menu.hint)),
  );
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  const { settings } = game;
  for (const [id, { namespace, key, requiresReload }] of editableSettings()) {
    if (object[id] === settings.get(namespace, key)) continue;
    await settings.set(namespace, key, object[id]);
    if (requiresReload) notifications.info(words("Settings.Reload"));
  }
}

export class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: {
      title: "PRACTICE.Settings.Title",
      icon: "fa-solid fa-gears",
      contentClasses: ["standard-form"],
      resizable: true,
    },
    position: { width: 600 },
    form: { handler: save, closeOnSubmit: true },
  };

  protected override _renderHTML(): Child[] {
    const { settings, system, user } = game;
    const menus = [...settings.menus.values()].filter(({ restricted }) => !restricted || user.isGM);
    const rows = (core: boolean): HTMLElement[] =>
      editableSettings()
        .filter(([, { namespace }]) => (namespace === "core") === core)
        .map(settingRow);
    return [
      element("fieldset", {}, element("legend", {}, system.title), ...menus.map(menuRow), ...rows(false)),
      element("fieldset", {}, element("legend", {}, words("Title")), ...rows(true)),
      submitButton(),
    ];
  }

  protected override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, children);
  }
}
