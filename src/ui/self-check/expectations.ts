import { sameValue } from "../../foundry/v14.ts";
import { t } from "../../foundry/words.ts";

const PATIENCE_MS = 5000;
const GLANCE_MS = 50;

/** Waits for something to read as it should, and throws if it never does. `what` names it in the report, in code. */
export async function expectThat(what: string, read: () => unknown, wanted: unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!sameValue(read(), wanted)) {
    if (Date.now() > deadline) {
      throw new Error(
        t("SelfCheck.mismatch", { what, wanted: JSON.stringify(wanted), found: JSON.stringify(read() ?? null) }),
      );
    }
    await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
  }
}

/** Something that an earlier step should have made. */
export function needed<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error(t("SelfCheck.missing"));
  return value;
}
