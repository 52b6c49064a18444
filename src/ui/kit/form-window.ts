import { valueOf } from "./field-values.ts";
import type { FieldView } from "./fields.ts";
import { PanelWindow } from "./panel-window.ts";
import type { Panel } from "./panel.ts";

export type FormValues = Record<string, FieldView["value"]>;

/** A few fields, each stored under its `key`, and one button. It stays open if `submit` is refused. */
export function openForm(
  title: string,
  values: FormValues,
  fields: (values: FormValues) => Omit<FieldView, "input">[],
  submit: (values: FormValues) => Promise<void>,
): Promise<unknown> {
  const panel: Panel<FormValues> = {
    template: "kit/form",
    view: () => ({ title, fields: fields(values).map((field) => ({ ...field, input: "value" })) }),
    inputs: { value: (_values, field) => (values[field.dataset.key ?? ""] = valueOf(field)) },
    actions: {
      submit: () => app.finish(async () => submit(values)),
    },
  };
  const app = new PanelWindow({ id: "form", title, width: 360, subject: values, panels: [panel] });
  return app.open();
}
