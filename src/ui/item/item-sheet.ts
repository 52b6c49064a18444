import { isMystery } from "../../data/item/unidentified.ts";
import { defaultSystem, storedSystem } from "../../foundry/documents.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/words.ts";
import type { Drawing, PanelSet } from "../kit/panel-set.ts";
import type { Panel } from "../kit/panel.ts";
import { pickPortrait } from "../kit/portrait.ts";
import { followKeyboard, proseView, SHEET_FORM, sheetPanels } from "../kit/sheet-panels.ts";

/** Loads the panels of one type of item. Each is given only items of that type. */
type ItemLayout<Type extends Item.SubType> = () => Promise<readonly Panel<Item.OfType<Type>>[]>;

const layouts = new Map<string, () => Promise<readonly object[]>>();

const headerPanel: Panel<Item> = {
  template: "item/header",
  view: ({ name, img, type, actor }) => ({
    name,
    img,
    owner: actor?.name,
    kind: game.i18n.localize(`TYPES.Item.${type}`),
  }),
  actions: { portrait: pickPortrait },
};

const descriptionPanel: Panel<Item> = {
  template: "kit/prose",
  visible: (item) => !isMystery(item),
  view: (item) => proseView(item, "description", t("Field.description")),
};

/** The fields that an item is given as it is made, before anybody has typed in it. */
const GIVEN = ["key", "ready", "quantity"];

function isBlank(item: Item): boolean {
  const defaults = Object.entries(defaultSystem(item)).filter(([field]) => !GIVEN.includes(field));
  const stored = storedSystem(item);
  return defaults.every(
    ([field, value]) => JSON.stringify(foundry.utils.getProperty(stored, field)) === JSON.stringify(value),
  );
}

class ItemPanelSheet extends foundry.applications.sheets.ItemSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["tr", "tr-sheet", "tr-item"],
    position: { width: 540, height: "auto" as const },
    window: { resizable: true },
    form: SHEET_FORM,
  };

  #panels: PanelSet<Item> | null = null;

  protected override async _renderHTML(_context: object, options: { isFirstRender?: boolean }): Promise<Drawing> {
    if (!this.#panels) {
      const own = ((await layouts.get(this.document.type)?.()) ?? []) as Panel<Item>[];
      this.#panels = sheetPanels<Item>(this, [headerPanel, ...own, descriptionPanel]);
    }
    if (options.isFirstRender) this.#panels.mode = isBlank(this.document) ? "editing" : "reading";
    return this.#panels.draw(!!options.isFirstRender);
  }

  protected override _replaceHTML(drawing: Drawing, content: HTMLElement): void {
    this.#panels?.place(drawing, content);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    followKeyboard(this.element);
  }
}

/** Gives a type of item its own panels, which stand between its name and its description. */
export function registerItemLayout<Type extends Item.SubType>(type: Type, layout: ItemLayout<Type>): void {
  layouts.set(type, layout);
}

export function registerItemSheet(): void {
  const options = { makeDefault: true, label: "TR.Sheet.label" };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, ItemPanelSheet, options);
}
