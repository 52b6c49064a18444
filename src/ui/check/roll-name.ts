import { t } from "../../foundry/words.ts";
import { type CheckTerms, checkName } from "../../play/rolls/checks.ts";
import { CHARACTERISTICS } from "../../rules/core/characteristics.ts";
import { isOneOf } from "../../rules/core/records.ts";

/** A roll in words: "Scan", "CON × 3", "STR against 18", "Sneak against Listen". */
export function rollName(
  { check, times, against, opposedBy }: CheckTerms & { check: string; opposedBy?: string },
  actors: readonly Actor[] = [],
): string {
  const name =
    isOneOf(CHARACTERISTICS, check) && (times ?? against) !== undefined ? t(`Stat.${check}`) : checkName(check, actors);
  const active = times === undefined ? name : t("Check.times", { name, times });
  const passive = opposedBy ? checkName(opposedBy, actors) : against;
  return passive === undefined ? active : t("Resistance.against", { active, passive });
}
