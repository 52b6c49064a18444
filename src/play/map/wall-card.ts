import { actorAt } from "../../foundry/documents.ts";
import type { Note } from "../../rules/core/note.ts";
import { mightOf, type WallState } from "../../rules/map/raised-wall.ts";
import type { Wall } from "../../rules/sorcery/walls.ts";
import type { Card, CardKind, Step } from "../engine/card.ts";
import { owns } from "../engine/ownership.ts";
import { meetWall, type Encounter, burn } from "./encounters.ts";
import { standingWall, statePath } from "./standing-walls.ts";
import { doWallAction, type WallAction } from "./wall-actions.ts";

export interface WallFacts {
  caster: string;
  key: string;
  name: string;
  img: string;
  /** The wall as it was when the card was posted. */
  wall: Wall;
  state: WallState;
  /** This card rolled the wall's STR, POW or hit points, and must store them. */
  raises: boolean;
  action: WallAction | null;
  encounters: Encounter[];
}

const GONE: { refusals: Note[] } = { refusals: [{ code: "wall.gone" }] };

function raiseStep({ caster, key, state }: WallFacts): Step {
  return {
    key: "raise",
    actor: caster,
    evenBlind: true,
    // Kept through an undo, so that a wall's dice can't be rolled twice.
    resolve: (actor) => ({
      changes: standingWall(actor, key)?.state === null ? [{ path: statePath(key), set: state, keep: true }] : [],
    }),
  };
}

function actionStep({ facts, message }: Card<WallFacts>, action: WallAction): Step {
  const byCaster = action.kind === "place" || action.kind === "shelter";
  return {
    key: "action",
    actor: facts.caster,
    own: byCaster,
    evenBlind: byCaster,
    confirm: byCaster || owns(message.author, actorAt(facts.caster)) ? undefined : "always",
    resolve(actor) {
      const standing = standingWall(actor, facts.key);
      if ("anyway" in action && action.anyway && !message.author?.isGM) return { refusals: [{ code: "gmOnly" }] };
      return standing?.state ? doWallAction(standing, standing.state, action) : GONE;
    },
  };
}

function encounterStep({ facts, message }: Card<WallFacts>, encounter: Encounter, index: number): Step {
  const concerned = [facts.caster, encounter.who.actor].some((uuid) => owns(message.author, actorAt(uuid)));
  return {
    key: `e${index}`,
    actor: encounter.who.actor,
    after: facts.action ? "action" : undefined,
    confirm: concerned ? "bySetting" : "always",
    resolve(actor, key) {
      const standing = standingWall(actorAt(facts.caster), facts.key);
      // A burn may have waited for a GM until after its wall has ended.
      if (!standing) return facts.wall.damage ? burn(actor, key, encounter) : GONE;
      return meetWall(actor, key, standing, mightOf(standing.wall, standing.state ?? facts.state), encounter);
    },
  };
}

/** Something done to a wall, and what the wall does to those who meet it. */
export const wallCard: CardKind<WallFacts> = {
  type: "wall",
  steps: (card) => [
    ...(card.facts.raises ? [raiseStep(card.facts)] : []),
    ...(card.facts.action ? [actionStep(card, card.facts.action)] : []),
    ...card.facts.encounters.map((encounter, index) => encounterStep(card, encounter, index)),
  ],
};
