import { isEditable } from "../../foundry/documents.ts";
import { t } from "../../foundry/words.ts";
import type { Panel } from "../kit/panel.ts";

/** An item as something to read. */
export interface Summary {
  /** What it does, in a sentence or two. */
  sentences: (string | false)[];
  /** Those with no value are left out. */
  figures: [label: string, value: string | number | false][];
  tags?: (string | false)[];
  /** What the `tr-outline` partial draws. */
  outline?: object;
}

/** What an owner does with the item, as from their own sheet. */
interface Use<Subject> {
  label(item: Subject): string | false;
  start(item: Subject, skipDialog: boolean): unknown;
}

export function summaryPanel<Subject extends Item>(
  summarise: (item: Subject) => Summary,
  use?: Use<Subject>,
): Panel<Subject> {
  return {
    template: "item/summary",
    mode: "reading",
    view(item) {
      const { sentences, figures, tags = [], outline } = summarise(item);
      return {
        sentences: sentences.filter(Boolean),
        figures: figures.flatMap(([label, value]) => (value ? { label, value } : [])),
        tags: tags.filter(Boolean),
        outline,
        use: !!item.actor && isEditable(item) && use?.label(item),
      };
    },
    actions: { use: (item, _control, event) => use?.start(item, event.shiftKey) },
  };
}

/** A sentence from `TR.Summary` that holds a list of effects, if there are any. */
export function effectsSentence(
  key: string,
  effects: readonly string[],
  values: Record<string, string | number> = {},
): string | false {
  return effects.length > 0 && t(`Summary.${key}`, { ...values, effects: effects.join(". ") });
}
