const MODIFIERS: Record<string, "shiftKey" | "ctrlKey" | "altKey" | undefined> = {
  SHIFT: "shiftKey",
  CONTROL: "ctrlKey",
  ALT: "altKey",
};

let lastKey: KeyboardEvent | null = null;

export const keyboard = {
  isModifierActive(modifier: string): boolean {
    const flag = MODIFIERS[modifier.toUpperCase()];
    if (!flag) throw new Error(`"${modifier}" is not a modifier key.`);
    return lastKey?.[flag] ?? false;
  },
};

export function watchModifiers(): void {
  for (const type of ["keydown", "keyup"] as const) addEventListener(type, (event) => (lastKey = event), true);
  addEventListener("blur", () => (lastKey = null));
}
