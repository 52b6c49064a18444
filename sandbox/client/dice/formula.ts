import jsep from "jsep";
import { Die } from "./die.ts";

const DICE = /(?<![\w.])(\d*)d(\d+)(k[hl]\d*)?(?![\w.])/gi;
const FLAVOR = /\[[^[\]]*\]/g;

const OPERATORS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};

const { abs, ceil, floor, max, min, round } = Math;
const FUNCTIONS = new Map<unknown, (...values: number[]) => number>(
  Object.entries({ abs, ceil, floor, max, min, round }),
);

export interface Formula {
  dice: Die[];
  /** The formula with each die shown by `show`, and spaces round its operators. */
  print(show: (die: Die) => string): string;
  /** The total, once the dice have been rolled. */
  total(): number;
}

function compute(node: jsep.Expression, dice: Map<unknown, Die>): number {
  const of = (child: unknown): number => compute(child as jsep.Expression, dice);
  const operate = OPERATORS[node.operator as string];
  const call = FUNCTIONS.get((node.callee as jsep.Identifier | undefined)?.name);
  const die = dice.get(node.name);
  if (die) return die.total;
  if (typeof node.value === "number") return node.value;
  if (node.type === "BinaryExpression" && operate) return operate(of(node.left), of(node.right));
  if (node.type === "UnaryExpression" && /[+-]/.test(node.operator as string) && operate)
    return operate(0, of(node.argument));
  if (call) return call(...(node.arguments as unknown[]).map(of));
  throw new Error(`Unresolved term in a dice formula: ${(node.name as string | undefined) ?? node.type}`);
}

/** Dice become variables, and the rest is arithmetic. */
export function parseFormula(text: string): Formula {
  const dice = new Map<unknown, Die>();
  const arithmetic = text.replace(FLAVOR, "").replace(DICE, (_match, number: string, faces: string, keep?: string) => {
    const name = `$${dice.size}`;
    dice.set(
      name,
      new Die({ number: Number(number || 1), faces: Number(faces), modifiers: keep ? [keep.toLowerCase()] : [] }),
    );
    return name;
  });
  const tree = jsep(arithmetic.trim() || "0");
  const spaced = arithmetic
    .replace(/\s+/g, "")
    .replace(/(?<=[\d)])([-+*/%])/g, " $1 ")
    .replaceAll(",", ", ");
  return {
    dice: [...dice.values()],
    print: (show) => spaced.replace(/\$\d+/g, (name) => (dice.has(name) ? show(dice.get(name) as Die) : name)),
    total: () => compute(tree, dice),
  };
}
