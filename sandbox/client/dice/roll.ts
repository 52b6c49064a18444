import { type Data, deepClone, escapeHTML, getProperty } from "../../shared/utils.ts";
import { CONFIG, getDocumentClass } from "../config.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { Die, DieData, EvaluateOptions } from "./die.ts";
import { type Formula, parseFormula } from "./formula.ts";

interface RollData {
  class: string;
  formula: string;
  options: Data;
  terms: DieData[];
  total: number | undefined;
  evaluated: boolean;
}

export class Roll {
  readonly data: Data;
  readonly options: Data;
  _evaluated = false;
  readonly #parsed: Formula;
  #total: number | undefined;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.#parsed = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (match, path: string) =>
      String((getProperty(data, path) as string | undefined) ?? missing ?? match),
    );
  }

  /** Checks the form only: a formula with too many dice to roll still passes. */
  static validate(formula: string): boolean {
    try {
      parseFormula(Roll.replaceFormulaData(formula, {}, { missing: "1" })).total();
      return true;
    } catch {
      return false;
    }
  }

  /** The class is found by name, so a minifier must keep names. */
  static fromData(data: RollData): Roll {
    const RollClass = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!RollClass) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    const roll = new RollClass(data.formula, {}, deepClone(data.options));
    roll.dice.forEach((die, index) => (die.results = deepClone(data.terms[index]?.results ?? [])));
    roll.#total = data.total;
    roll._evaluated = data.evaluated;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as RollData);
  }

  get dice(): Die[] {
    return [...this.#parsed.dice];
  }

  get formula(): string {
    return this.#parsed.print((die) => die.formula);
  }

  get result(): string {
    return this.#parsed.print((die) => String(die.total));
  }

  get total(): number | undefined {
    return this.#total;
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    if ("async" in options) throw new Error("The async option of Roll#evaluate has been removed.");
    await Promise.resolve();
    return this.#evaluate(options);
  }

  evaluateSync(options: EvaluateOptions = {}): this {
    if (!this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    }
    return this.#evaluate(options);
  }

  roll(options?: EvaluateOptions): Promise<this> {
    return this.evaluate(options);
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this.formula, this.data, this.options);
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const [formula, total] = isPrivate ? ["???", "?"] : [escapeHTML(this.formula), this.total];
    return `<div class="dice-roll"><div class="dice-result"><div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4></div></div>`;
  }

  async toMessage(
    messageData: Data = {},
    options: { messageMode?: string; create?: boolean } = {},
  ): Promise<ChatMessage | Data | undefined> {
    if ("rollMode" in options) throw new Error("The rollMode option is deprecated: use messageMode.");
    if (!this._evaluated) await this.evaluate();
    const Message = getDocumentClass("ChatMessage");
    const data = Message.applyMode({ content: String(this.total), ...messageData, rolls: [this] }, options.messageMode);
    return options.create === false ? new Message(data).toObject() : Message.create(data);
  }

  toJSON(): RollData {
    const terms = this.dice.map((die) => die.toJSON());
    return {
      class: this.constructor.name,
      options: this.options,
      formula: this.formula,
      terms,
      total: this.total,
      evaluated: this._evaluated,
    };
  }

  #evaluate(options: EvaluateOptions): this {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    this._evaluated = true;
    for (const die of this.dice) die.evaluate(options);
    this.#total = this.#parsed.total();
    if (!Number.isFinite(this.#total))
      throw new Error(`The formula "${this.formula}" did not produce a numeric result.`);
    return this;
  }
}
