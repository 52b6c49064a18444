import Handlebars from "handlebars";
import type { Data } from "../../shared/utils.ts";
import { game } from "../game.ts";
import { element } from "./dom.ts";
import { labelText } from "./words.ts";

interface SelectHash {
  selected?: unknown;
  blank?: string;
  sort?: boolean;
  localize?: boolean;
  inverted?: boolean;
  valueAttr?: string;
  labelAttr?: string;
  groupAttr?: string;
}

interface Choice {
  value: string;
  label: string;
  group?: string;
  disabled?: boolean;
  selected?: boolean;
}

/** An array's choices are valued by their index, unless they are objects that carry a value. */
function readChoices(choices: object, hash: SelectHash): Choice[] {
  const valueAttr = hash.valueAttr ?? (Array.isArray(choices) ? "value" : undefined);
  return Object.entries(choices).map(([key, entry]: [string, unknown]) => {
    if (typeof entry !== "object") {
      const text = `${entry as string}`;
      return hash.inverted ? { value: text, label: key } : { value: key, label: text };
    }
    const choice = entry as Record<string, string | undefined>;
    return {
      value: String((valueAttr && choice[valueAttr]) ?? key),
      label: String(choice[hash.labelAttr ?? "label"]),
      group: choice[hash.groupAttr ?? "group"],
      disabled: Boolean(choice.disabled),
      selected: Boolean(choice.selected),
    };
  });
}

function selectOptions(choices: object, { hash }: { hash: SelectHash }): Handlebars.SafeString {
  const { selected } = hash;
  const chosen = (Array.isArray(selected) || selected instanceof Set ? [...(selected as unknown[])] : [selected]).map(
    String,
  );
  const text = (label: string): string => (hash.localize ? labelText(label) : label);
  const options = readChoices(choices, hash).map((choice) => ({ ...choice, label: text(choice.label) }));
  if (hash.sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof hash.blank === "string") options.unshift({ value: "", label: text(hash.blank) });
  const select = element("select");
  const groups = new Map<string, HTMLElement>();
  for (const { value, label, group, disabled, selected } of options) {
    if (group && !groups.has(group)) groups.set(group, select.appendChild(element("optgroup", { label: text(group) })));
    const option = element("option", { value, disabled, selected: selected || chosen.includes(value) }, label);
    (groups.get(group ?? "") ?? select).append(option);
  }
  return new Handlebars.SafeString(select.innerHTML);
}

function numberFormat(value: unknown, { hash }: { hash: { decimals?: number; sign?: boolean } }): string {
  const number = Number(value);
  return (hash.sign && number >= 0 ? "+" : "") + number.toFixed(hash.decimals ?? 0);
}

function localize(key: string | Handlebars.SafeString, { hash }: { hash: Data }): string {
  const { i18n } = game;
  return Object.keys(hash).length > 0 ? i18n.format(key.toString(), hash) : i18n.localize(key.toString());
}

/** Handlebars passes its options after a helper's own arguments. */
function operands(args: unknown[]): unknown[] {
  return args.slice(0, -1);
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize,
    selectOptions,
    numberFormat,
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: { hash: Data }) => hash,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...args: unknown[]) => operands(args).every(Boolean),
    or: (...args: unknown[]) => operands(args).some(Boolean),
  });
}
