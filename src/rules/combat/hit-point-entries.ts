import type { HitPointEntry } from "../core/entries.ts";
import type { Replay } from "../core/entry-log.ts";
import { type BodyPlan, type HitLocation, hitLocations } from "./body-plans.ts";
import { type BodyState, bodyState, isFatal } from "./body.ts";
import { healBody, healLocation } from "./healing.ts";
import { type Wound, openDamage } from "./wounds.ts";

/** The wounds are a list, since Foundry would merge two records that were written at once. */
export interface Injuries {
  wounds: [key: string, wound: Wound][];
  /** Death stays, whatever is healed afterwards, until a GM takes it back. */
  dead: boolean;
  /** The wound that killed, so that taking it back lifts the death though a typed total has healed it. */
  killedBy?: string;
}

/** How many closed wounds are kept, so that their First Aid can still be undone. */
const CLOSED_WOUNDS_KEPT = 10;

export const FRESH_WOUND: Wound = { location: "", damage: 0, healed: 0, treated: false };

function withWound({ wounds, ...death }: Injuries, key: string, change: (wound: Wound) => Partial<Wound>): Injuries {
  const wound = wounds.find(([other]) => other === key)?.[1] ?? FRESH_WOUND;
  const all = Object.entries({ ...Object.fromEntries(wounds), [key]: { ...wound, ...change(wound) } });
  const forgotten = all.filter(([, each]) => openDamage(each) === 0).slice(0, -CLOSED_WOUNDS_KEPT);
  return { wounds: all.filter((each) => !forgotten.includes(each)), ...death };
}

export function hitPointReplay(plan: BodyPlan, maxHitPoints: number): Replay<Injuries, HitPointEntry> {
  const bodyOf = ({ wounds }: Injuries, max: number): BodyState =>
    bodyState({ plan, maxHitPoints: max || maxHitPoints, wounds: Object.fromEntries(wounds) });
  const locationsAt: Record<number, HitLocation[]> = {};
  const kills = ({ wounds }: Injuries, max: number): boolean =>
    max > 0 &&
    isFatal(
      (locationsAt[max] ??= hitLocations(plan, max)),
      max,
      wounds.map(([, wound]) => wound),
    );

  function apply(before: Injuries, entry: HitPointEntry, key: string): Injuries {
    switch (entry.kind) {
      case "death":
      case "revival":
        return { wounds: before.wounds, dead: entry.kind === "death" };
      case "wound": {
        const { location, damage, max, wound = key } = entry;
        const after = withWound(before, wound, () => ({ location, damage }));
        // A wound that is taken back takes its death with it.
        const dead = kills(after, max) || (before.dead && !kills(before, max) && before.killedBy !== wound);
        return dead ? { ...after, dead, ...(!before.dead && { killedBy: wound }) } : { wounds: after.wounds, dead };
      }
      case "healing": {
        const { amount, location, max } = entry;
        const body = bodyOf(before, max);
        const { shares } = location === undefined ? healBody(body, amount) : healLocation(body, amount, location);
        return Object.entries(shares).reduce(
          (injuries, [wound, share]) => withWound(injuries, wound, ({ healed }) => ({ healed: healed + share })),
          { ...before, dead: before.dead || (max > 0 && body.statuses.includes("dead")) },
        );
      }
      case "treatment":
        if (!before.wounds.some(([wound]) => wound === entry.wound)) return before;
        return withWound(before, entry.wound, ({ damage, healed, treated }) => ({
          damage: damage + entry.harm,
          healed: Math.min(healed + entry.healed, damage),
          treated: entry.treated ?? treated,
        }));
    }
  }

  return { opening: { wounds: [], dead: false }, apply, compensate };
}

function compensate(entry: HitPointEntry, key: string): HitPointEntry {
  switch (entry.kind) {
    case "death":
      return { kind: "revival" };
    case "revival":
      return { kind: "death" };
    case "wound":
      return { ...entry, wound: entry.wound ?? key, damage: 0 };
    case "healing":
      return { kind: "wound", location: entry.location ?? "", damage: entry.healed, max: 0 };
    case "treatment":
      return { ...entry, healed: -entry.healed, harm: -entry.harm, ...(entry.treated && { treated: false }) };
  }
}
