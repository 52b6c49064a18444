import { skillChanges } from "../../data/actor/skills.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { iconPath } from "../../foundry/system.ts";
import { type Veterancy, VETERANCIES } from "../../rules/campaign/veterancy.ts";
import { type Change, changeMagicPoints } from "../../rules/core/change.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { type RecordRow, postRecord } from "../actor/records.ts";
import { partyOf } from "../actor/targets.ts";
import { requireGm, ownedActor } from "../engine/ownership.ts";
import { adjustmentsFor, stepsTo, skillOfFigure } from "./adjustments.ts";

export function veterancyCalled(level: string): Veterancy {
  if (!isOneOf(VETERANCIES, level)) throw new Refusal({ code: "veterancy.unknown", name: String(level) });
  return level;
}

export function requireNpc(actor: Actor): Actor {
  if (actor.type !== "npc") throw new Refusal({ code: "veterancy.notNpc", name: actor.name });
  return actor;
}

function rowFor(actor: Actor, level: Veterancy): RecordRow {
  const { veterancy, magicPoints } = actor.system;
  const added = adjustmentsFor(actor, level);
  const steps = stepsTo(actor, added);
  const pow = steps.find(({ path }) => path === "characteristics.pow")?.add ?? 0;
  // Losing the last MP would knock a magician out.
  const mp = magicPoints.max > 0 ? Math.max(pow, Math.min(0, 1 - magicPoints.value)) : 0;
  return {
    who: partyOf(actor),
    notes: [{ code: `veterancy.${level}` }],
    expects: [{ path: "veterancy.level", is: veterancy.level }],
    changes: [
      { path: "veterancy.level", set: level, inOrder: true },
      { path: "veterancy.added", set: added },
      ...steps.flatMap((step): Change[] => {
        const [{ path, item, add }, skill] = [step, skillOfFigure(step)];
        return skill ? skillChanges(actor, skill, { add }) : [{ path, add, ...(item && { item }) }];
      }),
      ...changeMagicPoints(foundry.utils.randomID(), mp),
    ],
  };
}

/** Resolves to the card that a GM can undo, or to null if they all were of that level already. */
export async function setVeterancy(uuids: readonly string[], name: string): Promise<ChatMessage | null> {
  requireGm();
  const level = veterancyCalled(name);
  const actors = new Set(uuids.map((uuid) => requireNpc(ownedActor(uuid))));
  const rows = [...actors]
    .filter(({ system }) => system.veterancy.level !== level)
    .map((actor) => rowFor(actor, level));
  if (rows.length === 0) return null;
  const facts = { title: { code: "veterancy.title" as const }, img: iconPath("soldier"), rows };
  return (await postRecord(facts, { mode: "gm" })).message;
}
