/* Play itself, on scratch documents: a cast, a lasting spell, an attack and a spell wall. */

import { BLANK_SKILL } from "../../data/actor/skills.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { weaponSkillId } from "../../rules/core/skills.ts";
import { spellEffect } from "../../rules/effects/spell-effect.ts";
import { standardRecipe } from "../../rules/sorcery/recipe.ts";
import { makeAttack } from "../combat/attack.ts";
import { changeActor } from "../engine/batch.ts";
import { cardIn } from "../engine/card.ts";
import { controlsOf } from "../engine/controls.ts";
import { answerAsGm } from "../engine/post.ts";
import { write } from "../engine/writer.ts";
import { cast, type CastOptions } from "../magic/cast-api.ts";
import type { CastFacts } from "../magic/cast-facts.ts";
import { expiryChanges } from "../magic/ending-spells.ts";
import { wallsOf } from "../map/standing-walls.ts";
import { placeWall } from "../map/wall-api.ts";
import { needed, expectThat, made } from "./expectations.ts";
import { type Scratch, type Probe, SQUARE } from "./scratch.ts";

const MAGIC_POINTS = 18;
const HIT_POINTS = 11;
const NPC_POW = 5;
const STING = 2;
const BLOW = 3;
const SKILL = 90;
const RUNES = ["fire", "mastery", "stasis"];

export const SOUTH_OF_WALL = { x: 5 * SQUARE, y: 8 * SQUARE };
export const NORTH_OF_WALL = { x: 5 * SQUARE, y: 3 * SQUARE };

/** Each is known by a key that no spell of the world's has, so that it follows none of them. */
function ownItem(name: string, type: string, system: object): object {
  return { name, type, system: { key: `selfcheck${name}`, ...system } };
}

function priestData(): object {
  const skills = ["intensity", "multispell", weaponSkillId("attack", "selfcheckclub")];
  const damage = spellEffect({ kind: "damage", amount: `${STING}` });
  const armor = spellEffect({ kind: "armor", amount: "1" });
  return {
    system: {
      characteristics: { str: 10, siz: 10, int: 18, pow: MAGIC_POINTS, mag: 3 },
      tradition: "both",
      magicBonus: 8,
      skills: Object.fromEntries(skills.map((id) => [id, { ...BLANK_SKILL, points: SKILL }])),
    },
    items: [
      ownItem("sting", "spell", { skill: SKILL, instant: true, resistedBy: "pow", effects: [damage] }),
      ownItem("ward", "spell", { skill: SKILL, reach: "self", effects: [armor] }),
      ownItem("club", "weapon", { damage: `${BLOW}` }),
      ownItem("wall", "runeSpell", standardRecipe("wall", "fire")),
      ...RUNES.map((rune) => ({ name: rune, type: "rune", system: { rune, level: 3, skill: SKILL } })),
    ],
  };
}

function uuidOf({ priest }: Scratch, name: string): string {
  return needed(priest.items.getName(name)?.uuid);
}

/** A world may have its GM confirm each effect. */
async function confirmed(message: ChatMessage): Promise<ChatMessage> {
  const card = cardIn(message);
  if (card && controlsOf(card).confirm) await answerAsGm(card.id, "confirm", {});
  return message;
}

async function castLoaded(scratch: Scratch, name: string, options: CastOptions): Promise<ChatMessage> {
  const order = { targets: [], mode: "self", ...options };
  return confirmed(await scratch.withLoadedDice(() => cast(uuidOf(scratch, name), order)));
}

/** Of each token, then of the actor that they are made from. */
function hitPointsOf({ targets, npc }: Scratch): number[] {
  return [...targets.map(({ actor }) => actor), npc].map((actor) => actor?.system.hitPoints.value ?? NaN);
}

/** The armour that spells give, and how many spells and token icons there are. */
function wardOf({ priest: { system, effects } }: Scratch): number[] {
  return [system.body.locations[0]?.armor ?? 0, Object.keys(system.running).length, effects.size];
}

export const PLAY_PROBES: Record<string, Probe> = {
  async create(scratch) {
    await scratch.setUp(priestData(), {
      system: { characteristics: { con: HIT_POINTS, siz: HIT_POINTS, pow: NPC_POW } },
    });
    expectThat("magicPoints", scratch.priest.system.magicPoints.value, MAGIC_POINTS);
    expectThat("actorLink", scratch.priest.prototypeToken.actorLink, true);
    expectThat("hitPoints", hitPointsOf(scratch), [HIT_POINTS, HIT_POINTS, HIT_POINTS]);
  },

  async packs() {
    for (const pack of game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID)) {
      const { length } = await pack.getDocuments();
      expectThat(pack.collection, length > 0 && length, pack.index.size);
    }
  },

  async cast(scratch) {
    const targets = scratch.targets.map(({ uuid }) => uuid);
    const message = await castLoaded(scratch, "sting", { intensity: 1, multispell: 1, targets });
    const rows = (needed(cardIn(message)).facts as CastFacts).targets;
    const resisted = rows.map(({ resistance }) => [resistance?.passive, resistance?.overcome]);
    expectThat("resistance", resisted, [
      [NPC_POW, true],
      [NPC_POW, true],
    ]);
    expectThat("magicPoints", scratch.priest.system.magicPoints.value, MAGIC_POINTS - 2);
    expectThat("hitPoints", hitPointsOf(scratch), [HIT_POINTS - STING, HIT_POINTS - STING, HIT_POINTS]);
    scratch.cast = message;
  },

  async undo(scratch) {
    await answerAsGm(needed(scratch.cast?.id), "undo", {});
    expectThat("hitPoints", hitPointsOf(scratch), [HIT_POINTS, HIT_POINTS, HIT_POINTS]);
    expectThat("magicPoints", scratch.priest.system.magicPoints.value, MAGIC_POINTS);
  },

  async typedWound(scratch) {
    const actor = await scratch.createTokenActor();
    await actor.modifyTokenAttribute("hitPoints", HIT_POINTS - 1, false, true);
    await actor.modifyTokenAttribute("hitPoints", -2, true, true);
    expectThat("hitPoints", actor.system.hitPoints.value, HIT_POINTS - 3);
  },

  async lastingSpell(scratch) {
    const { priest } = scratch;
    await castLoaded(scratch, "ward", { intensity: 1 });
    await scratch.eventually("armour, spells, icons", () => wardOf(scratch), [1, 1, 1]);
    // The world's clock is left alone: only this actor is told that the time has come.
    await write(() => changeActor(priest, expiryChanges(priest, Infinity)));
    expectThat("armour, spells, icons", wardOf(scratch), [0, 0, 0]);
  },

  async attack(scratch) {
    const [struck = NaN, ...others] = hitPointsOf(scratch);
    const order = { targets: [scratch.targets[0].uuid], mode: "self" };
    const { message } = await scratch.withLoadedDice(() => makeAttack(uuidOf(scratch, "club"), order));
    await confirmed(message);
    expectThat("hitPoints", hitPointsOf(scratch), [struck - BLOW, ...others]);
  },

  async wall(scratch) {
    const { priest, scene } = scratch;
    await castLoaded(scratch, "wall", {});
    expectThat("walls", wallsOf(priest).length, 1);
    // The wall runs from west to east, through the middle of the square below the priest.
    const place = { scene: needed(scene.id), x: 5.5 * SQUARE, y: 6.5 * SQUARE, rotation: 0 };
    await confirmed(await scratch.withLoadedDice(() => placeWall(priest.uuid, place)));
    await scratch.eventually("regions", () => scene.regions.size, 1);
    const token = await scratch.createToken(SOUTH_OF_WALL);
    const { uuid, system } = made("Token.actor", token.actor);
    const crossings = (): ChatMessage[] =>
      game.messages.filter((message) => message.type === "wall" && JSON.stringify(message.system).includes(uuid));
    const { value: before } = system.hitPoints;
    await token.move({ ...NORTH_OF_WALL });
    await scratch.eventually("wall cards", () => crossings().length, 1);
    await confirmed(needed(crossings()[0]));
    await scratch.eventually("burnt", () => (token.actor?.system.hitPoints.value ?? NaN) < before, true);
  },
};
