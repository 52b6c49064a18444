import { sameValue } from "../../foundry/v14.ts";
import { t } from "../../foundry/words.ts";
import { unlessUnderWay } from "../../play/engine/one-at-a-time.ts";
import { ownedActor } from "../../play/engine/ownership.ts";
import type { Note } from "../../rules/core/note.ts";
import { clamp } from "../../rules/core/numbers.ts";
import { POINT_LIMIT } from "../../rules/magic/cast-plan.ts";
import { dataOf } from "../kit/actions.ts";
import { isChecked, typedNumber } from "../kit/field-values.ts";
import { ACTOR_CHANGES, PanelWindow } from "../kit/panel-window.ts";
import type { Panel } from "../kit/panel.ts";
import { setRollOption } from "../kit/roll-options.ts";
import { toggle } from "../kit/toggle.ts";
import { castDialogView } from "./cast-dialog-view.ts";
import { CastDraft } from "./cast-draft.ts";
import { canPlaceArea, placeArea } from "./place-area.ts";

const { getProperty, setProperty } = foundry.utils;

const WATCHED = [
  ...ACTOR_CHANGES,
  "targetToken",
  "updateToken",
  "updateScene",
  ...["Region", "RegionBehavior", "Wall"].flatMap((name) =>
    ["create", "update", "delete"].map((action) => action + name),
  ),
];

/** Has an area placed, if there is one. False if it wasn't, or if its place gives the caster something new to read first. */
async function aimArea(draft: CastDraft, dialog: PanelWindow<CastDraft>): Promise<boolean> {
  const before = draft.plan();
  if (before.refusals.length > 0 || !canPlaceArea(draft, before)) return true;
  if (!(await placeArea(draft, dialog))) return false;
  const after = draft.plan();
  const isNew = (warning: Note): boolean => !before.warnings.some((seen) => sameValue(seen, warning));
  if (after.cost > before.cost || after.chance < before.chance || after.warnings.some(isNew)) return false;
  draft.shown = after;
  return true;
}

function castPanel(app: () => PanelWindow<CastDraft>): Panel<CastDraft> {
  return {
    template: "cast/dialog",
    view: castDialogView,
    inputs: {
      pointField: ({ choices }, field) => setProperty(choices, dataOf(field, "path"), typedNumber(field)),
      option: ({ options }, field) => setRollOption(options, field),
      hold: (draft, field) => (draft.hold = isChecked(field)),
      distance: ({ distances }, field) => distances.set(dataOf(field, "actor"), typedNumber(field)),
      willing: ({ willing }, field) => toggle(willing, dataOf(field, "actor"), isChecked(field)),
    },
    changes: {
      add(draft, field) {
        toggle(draft.added, field.value, field.value !== "");
        field.value = "";
      },
    },
    actions: {
      step({ choices }, control) {
        const path = dataOf(control, "path");
        const value = (Math.round(Number(getProperty(choices, path))) || 0) + Number(dataOf(control, "by"));
        setProperty(choices, path, clamp(value, Number(dataOf(control, "min")), POINT_LIMIT));
        return app().redraw();
      },
      remove({ added, distances }, control) {
        added.delete(dataOf(control, "actor"));
        distances.delete(dataOf(control, "actor"));
        return app().redraw();
      },
      async place(draft) {
        await placeArea(draft, app());
        await app().redraw();
      },
      async cast(draft, control) {
        if (!draft.at && !("here" in control.dataset) && !(await aimArea(draft, app()))) {
          await app().redraw();
          return control.focus();
        }
        await app().finish(() => draft.cast("anyway" in control.dataset));
      },
    },
  };
}

/** What a click on a spell does: it opens the dialog, or with `skipDialog` repeats the last cast at the present targets. */
export async function startCast(
  spell: Item,
  skipDialog: boolean,
  choices?: object,
  { hold = false } = {},
): Promise<void> {
  const draft = Object.assign(new CastDraft(spell, choices), { hold });
  ownedActor(draft.known.caster.uuid);
  if (skipDialog) return unlessUnderWay(spell.uuid, () => draft.cast());
  const title = t("Cast.title", { name: spell.name });
  const app: PanelWindow<CastDraft> = new PanelWindow({
    id: "cast",
    title,
    width: 420,
    subject: draft,
    panels: [castPanel(() => app)],
    watch: WATCHED,
  });
  await app.open();
}
