import { choice, group, list, text, whole, wholeOrNull } from "../../foundry/fields.ts";
import { BODY_PLAN_IDS, LOCATION_DIE, PART_KINDS, SHARES, type BodyPart } from "../../rules/combat/body-plans.ts";
import { STANDING_DEFENCES } from "../../rules/combat/defence.ts";
import { HUMAN_MOVE_METERS } from "../../rules/core/characteristics.ts";
import { recordOf } from "../../rules/core/records.ts";
import { COINS, COIN_LIMIT } from "../../rules/goods/coins.ts";
import { SPECIES_IDS } from "../../rules/species/species.ts";

export const bodyFields = () => ({
  /** Both are derived. They stand in the schema because only a NumberField can be edited from a token's bar. */
  hitPoints: group({ value: whole(0, -9999, 9999), max: whole(0, 0, 9999) }),
  /** A stat block's own figure, in place of the one from CON and SIZ. */
  fixedHitPoints: wholeOrNull(1, 9999),
  /** A stat block's own figure, in place of the one from STR and CON. */
  fixedFatiguePoints: wholeOrNull(0, 9999),
  /** Empty for a beast, a demon or anything else that is of no people. */
  species: choice(["", ...SPECIES_IDS], "human"),
  bodyPlan: choice([...BODY_PLAN_IDS, "custom"], "humanoid"),
  bodyParts: list(
    group<BodyPart>({
      id: text(),
      name: text(),
      kind: choice(PART_KINDS, "leg"),
      share: choice(SHARES, "third"),
      melee: whole(1, 0, LOCATION_DIE),
      missile: whole(1, 0, LOCATION_DIE),
      armor: whole(),
    }),
  ),
  naturalArmor: whole(),
  standingDefence: choice(STANDING_DEFENCES, "ask"),
  move: whole(HUMAN_MOVE_METERS, 0, 9999),
  ...recordOf(COINS, () => whole(0, 0, COIN_LIMIT)),
});
