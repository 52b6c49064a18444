import { listOf, nameIn, t } from "../../foundry/words.ts";
import { hasStandIn } from "../../rules/effects/spell-effect.ts";
import type { TempleSpell } from "../../rules/temple/temple-spell.ts";
import { TEMPLES } from "../../rules/temple/temples.ts";

const templeNames = (ids: readonly string[]): string => listOf(ids.map((id) => nameIn("Temple", id)));

export function teachersText({ list, temples }: Pick<TempleSpell, "list" | "temples">): string {
  const others = TEMPLES.filter((id) => !temples.includes(id));
  if (list === "universal" || others.length === 0) return t("Library.everyTemple");
  if (temples.length === 0) return t("Library.noTemple");
  return others.length < temples.length ? t("Library.allBut", { temples: templeNames(others) }) : templeNames(temples);
}

/** Whose spell it is, which for a stand-in is partly ours. */
export function originText(spell: Pick<TempleSpell, "origin" | "effects">): string {
  return t(hasStandIn(spell) ? "StandIn.tag" : `Library.origin.${spell.origin}`);
}
