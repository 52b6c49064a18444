import { Refusal } from "../../foundry/refusal.ts";
import { iconPath } from "../../foundry/system.ts";
import { t } from "../../foundry/words.ts";
import { isWholeBetween } from "../../rules/core/numbers.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { POINT_LIMIT } from "../../rules/magic/cast-plan.ts";
import { OUTSIDE_SPELLS, outsideSpell } from "../../rules/magic/outside-spells.ts";
import { postRecord } from "../actor/records.ts";
import { partyOf } from "../actor/targets.ts";
import { runningFrom } from "../effects/impact.ts";
import { settleAmongSpells } from "../effects/lasting-spells.ts";

/** Spirit and divine magic are not part of this system, but a GM can enter them by their points. */
export async function addOutsideSpell(
  actor: Actor,
  { kind, points, name: typed = "" }: { kind?: unknown; points?: unknown; name?: unknown },
): Promise<void> {
  if (!isOneOf(OUTSIDE_SPELLS, kind) || !isWholeBetween(points, 1, POINT_LIMIT)) {
    throw new Refusal({ code: "badNumber", field: "spellPoints", min: 1, max: POINT_LIMIT });
  }
  const { effects, ...strength } = outsideSpell(kind, points);
  const name = (typeof typed === "string" && typed.trim()) || t(`OutsideSpell.${kind}`);
  const spell = runningFrom({ ...strength, name, img: iconPath("ward"), caster: "", card: "", sorcery: null }, effects);
  const { changes, notes = [] } = settleAmongSpells(actor, foundry.utils.randomID(), spell);
  if (changes.length === 0) throw new Refusal(...notes);
  await postRecord({
    title: { code: "outsideSpell", name, points },
    img: spell.img,
    rows: [{ who: partyOf(actor), notes, changes }],
  });
}
