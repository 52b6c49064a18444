import { registerMirror } from "../engine/batch.ts";
import { registerCardKind } from "../engine/card.ts";
import { registerActorJob, ACTOR_AND_EFFECT_CHANGES } from "../engine/jobs.ts";
import { recordDrainedDeath } from "./drained-death.ts";
import { watchFights } from "./fight-timing.ts";
import { watchIcons } from "./lifting.ts";
import { registerMagicPoints } from "./magic-points.ts";
import { followLooks } from "./portraits.ts";
import { recordCard } from "./records.ts";
import { endStrandedHalves } from "./spell-ending.ts";
import { iconMirror, registerStatuses } from "./token-icons.ts";
import { followRenaming } from "./token-names.ts";
import { numberCopies } from "./token-numbers.ts";

export function registerActors(): void {
  registerStatuses();
  registerCardKind(recordCard);
  watchFights();
  followRenaming();
  followLooks();
  numberCopies();
  registerMagicPoints();
  registerActorJob(recordDrainedDeath, ACTOR_AND_EFFECT_CHANGES);
  // It is asked only on joining, as a card may store its two halves one after the other.
  registerActorJob(endStrandedHalves, {});
  registerMirror(iconMirror);
  watchIcons();
}
