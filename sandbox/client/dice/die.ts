import { CONFIG } from "../config.ts";

const MOST_DICE = 999;

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

export interface DieData {
  number?: number;
  faces?: number;
  modifiers?: string[];
  results?: DieResult[];
}

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
  strict?: boolean;
}

export class Die {
  readonly number: number;
  readonly faces: number;
  /** Only keep-highest and keep-lowest: "kh", "kl2". */
  readonly modifiers: string[];
  results: DieResult[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [] }: DieData = {}) {
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
  }

  get formula(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  /** A low random number gives a high face. */
  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  evaluate({ minimize, maximize }: EvaluateOptions = {}): this {
    if (this.number > MOST_DICE)
      throw new Error(`You may not evaluate a DiceTerm with more than ${MOST_DICE} requested results`);
    const face = (): number => {
      if (minimize) return Math.min(1, this.faces);
      return maximize ? this.faces : this.mapRandomFace(CONFIG.Dice.randomUniform());
    };
    this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
    for (const modifier of this.modifiers) {
      const bestFirst = this.results.toSorted((a, b) =>
        modifier.startsWith("kl") ? a.result - b.result : b.result - a.result,
      );
      for (const dropped of bestFirst.slice(Number(modifier.slice(2) || 1)))
        Object.assign(dropped, { active: false, discarded: true });
    }
    return this;
  }

  toJSON(): DieData & { class: string } {
    return { class: "Die", number: this.number, faces: this.faces, modifiers: this.modifiers, results: this.results };
  }
}
