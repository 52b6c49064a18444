const IDENTIFIER = "__$OPERATOR$__";

export class ForcedDeletion {
  static create(): ForcedDeletion {
    return new ForcedDeletion();
  }

  toJSON(): object {
    return { [IDENTIFIER]: "ForcedDeletion" };
  }
}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }

  toJSON(): object {
    return { [IDENTIFIER]: "ForcedReplacement", value: this.value };
  }
}

export const _del = new ForcedDeletion();
export const _replace = (value: unknown): ForcedReplacement => new ForcedReplacement(value);

/** Parses JSON, turning serialised operators back into the real ones. */
export function parseWithOperators(json: string): unknown {
  if (!json.includes(IDENTIFIER)) return JSON.parse(json);
  return JSON.parse(json, (_key, value: { [IDENTIFIER]?: string; value?: unknown } | null) => {
    if (value?.[IDENTIFIER] === "ForcedDeletion") return _del;
    return value?.[IDENTIFIER] === "ForcedReplacement" ? _replace(value.value) : value;
  });
}
