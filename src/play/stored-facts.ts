import type { StoredFacts } from "../data/cards/card-types.ts";
import type { RecordFacts } from "./actor/records.ts";
import type { DowntimeFacts } from "./campaign/downtime-card.ts";
import type { AttackFacts } from "./combat/attack-facts.ts";
import type { CombinationFacts } from "./combining/combination-card.ts";
import type { GoodsFacts } from "./goods/goods-card.ts";
import type { HazardFacts } from "./hazards/hazard-card.ts";
import type { CastFacts } from "./magic/cast-facts.ts";
import type { DismissalFacts } from "./magic/ending-spells.ts";
import type { FumbleFacts } from "./magic/fumble.ts";
import type { WallFacts } from "./map/wall-card.ts";
import type { RoundFacts } from "./rounds/round-card.ts";
import type { InventionFacts } from "./sorcery/invention-card.ts";

// Never run. Foundry drops a fact that has no field without a word, so the compiler looks for one here.

/** The types of card whose facts are declared by hand. The others take theirs from the schema, by `FactsOf`. */
interface FactsOfType {
  attack: AttackFacts;
  cast: CastFacts;
  combination: CombinationFacts;
  dismissal: DismissalFacts;
  downtime: DowntimeFacts;
  fumble: FumbleFacts;
  goods: GoodsFacts;
  hazard: HazardFacts;
  invention: InventionFacts;
  record: RecordFacts;
  round: RoundFacts;
  wall: WallFacts;
}

type Faults<Type extends string, Facts, Stored> = {
  [Name in (keyof Facts | keyof Stored) & string]: Name extends keyof Stored
    ? Name extends keyof Facts
      ? Facts[Name] extends Stored[Name]
        ? never
        : `${Type}.${Name} doesn't fit its field in data/cards`
      : `${Type}.${Name} is a field in data/cards, and no fact`
    : `${Type}.${Name} has no field in data/cards`;
}[(keyof Facts | keyof Stored) & string];

type AllFaults = { [Type in keyof FactsOfType]: Faults<Type, FactsOfType[Type], StoredFacts<Type>> }[keyof FactsOfType];

export function everyFactHasItsField(faults: AllFaults): never {
  return faults;
}
