import { iconPath } from "../../foundry/system.ts";
import { t } from "../../foundry/words.ts";
import type { Field } from "../kit/actions.ts";
import type { FieldView } from "../kit/fields.ts";
import { ACTOR_CHANGES, PanelWindow } from "../kit/panel-window.ts";
import type { Panel } from "../kit/panel.ts";
import { rollOptionFields, setRollOption, usualRollOptions, type RollOptions } from "../kit/roll-options.ts";

export interface RollPreview {
  chance: string;
  odds?: object[];
  lines: string[];
  refusals: string[];
  /** Fields of its own, for the `inputs` handler `own`. */
  fields?: FieldView[];
}

export interface RollDialog {
  /** What is rolled. */
  name: string;
  roller?: string;
  icon: string;
  /** The modifier that it opens with. */
  modifier?: number;
  preview(options: RollOptions): RollPreview;
  onInput?(field: Field): void;
  roll(options: RollOptions): Promise<unknown>;
  /** Opens the dialog for an opposed roll in this one's place. */
  oppose?(options: RollOptions): Promise<unknown>;
}

/** A small dialog before one d100: its chance, a modifier and a message mode. Enter rolls. */
export function openRollDialog(dialog: RollDialog): Promise<unknown> {
  const { name, roller, icon } = dialog;
  const panel: Panel<RollOptions> = {
    template: "check/dialog",
    view(options) {
      const preview = dialog.preview(options);
      return {
        ...preview,
        face: { title: name, subtitle: roller, img: iconPath(icon) },
        mayOppose: !!dialog.oppose,
        fields: [...(preview.fields ?? []), ...rollOptionFields(options)],
      };
    },
    inputs: { option: setRollOption, own: (_options, field) => dialog.onInput?.(field) },
    actions: {
      oppose: (options) => app.finish(async () => dialog.oppose?.(options)),
      roll: (options) => app.finish(() => dialog.roll(options)),
    },
  };
  const app = new PanelWindow({
    id: "check",
    title: roller ? t("Check.title", { name: roller, check: name }) : name,
    width: 340,
    subject: { ...usualRollOptions(), modifier: dialog.modifier ?? 0 },
    panels: [panel],
    watch: ACTOR_CHANGES,
  });
  return app.open();
}
