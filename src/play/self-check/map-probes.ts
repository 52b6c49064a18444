/* What the system assumes of scenes and tokens. Each probe has its row in docs/foundry-assumptions.md. */

import { SpellWall } from "../../data/map/spell-wall.ts";
import { updateOperation, actorAt, creation, removal, updatePaths } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import type { TokenMovedIn } from "../../foundry/regions.ts";
import { onFirstLevel } from "../../foundry/scenes.ts";
import { iconPath } from "../../foundry/system.ts";
import { centerOf } from "../../foundry/tokens.ts";
import { modifyOne, iconEffect } from "../../foundry/v14.ts";
import { cornerOf } from "../../foundry/walls.ts";
import { t } from "../../foundry/words.ts";
import { owns } from "../engine/ownership.ts";
import { expectThat, needed, made } from "./expectations.ts";
import { SOUTH_OF_WALL, NORTH_OF_WALL } from "./play-probes.ts";
import { type Probe, SQUARE } from "./scratch.ts";
import { sendBatch } from "./write-probes.ts";

const LIGHT = 7;

export const MAP_PROBES: Record<string, Probe> = {
  async pendingMove(scratch) {
    needed(scratch.scene.regions.contents[0]);
    // With no actor to burn, no other GM's client posts a card that might outlast the scene.
    const token = await scratch.createToken({ ...SOUTH_OF_WALL, actorId: null });
    const events = SpellWall.events as { tokenMoveIn?: (event: TokenMovedIn) => unknown };
    const { tokenMoveIn } = events;
    const ends: object[] = [];
    events.tokenMoveIn = (event) => {
      const { token: moved, movement } = event.data;
      if (moved !== token) return tokenMoveIn?.(event);
      ends.push(centerOf(token, movement.origin), centerOf(token, movement.pending.waypoints.at(-1)));
    };
    scratch.afterwards(() => Object.assign(events, { tokenMoveIn }));
    await token.move({ ...NORTH_OF_WALL });
    await scratch.eventually("ends of the move", () => ends, [
      centerOf(token, SOUTH_OF_WALL),
      centerOf(token, NORTH_OF_WALL),
    ]);
  },

  async firstLevel({ scene }) {
    expectThat("initialLevel", "level" in onFirstLevel(scene), true);
  },

  async tokenActor(scratch) {
    const [actor, other] = [await scratch.createTokenActor(), await scratch.createTokenActor()];
    await modifyOne(updateOperation(actor, { "system.characteristics.app": 3 }));
    const changed = [actorAt(actor.uuid), other, scratch.npc].map((each) => each?.system.characteristics.app === 3);
    expectThat("token, other token, base", changed, [true, false, false]);
  },

  async tokenHook(scratch) {
    const [actor, heard] = [await scratch.createTokenActor(), new Set<string>()];
    const stop = onHook("updateActor", ({ uuid }: Actor) => heard.add(uuid));
    await updatePaths(actor, { "system.characteristics.app": 3 }).finally(stop);
    expectThat("updateActor", heard.has(actor.uuid), true);
  },

  async tokenEffect(scratch) {
    const [actor, other] = [await scratch.createTokenActor(), await scratch.createTokenActor()];
    const _id = foundry.utils.randomID();
    const holders = (): boolean[] => [actor, other, scratch.npc].map(({ effects }) => effects.has(_id));
    const effect = iconEffect({ _id, name: t("SelfCheck.scratch"), img: iconPath("book") });
    for (const operation of creation("ActiveEffect", [effect], actor)) await modifyOne(operation);
    expectThat("token, other token, base", holders(), [true, false, false]);
    for (const operation of removal("ActiveEffect", [_id], actor)) await modifyOne(operation);
    expectThat("once deleted", holders(), [false, false, false]);
  },

  async tokenItems(scratch) {
    const gear = { name: t("SelfCheck.scratch"), type: "gear" } as const;
    await scratch.npc.createEmbeddedDocuments("Item", [gear]);
    const actor = await scratch.createTokenActor();
    const [own] = await actor.createEmbeddedDocuments("Item", [gear]);
    const listed = foundry.utils.getProperty(needed(actor.token)._source, "delta.items") as
      { _id: string }[] | undefined;
    expectThat(
      "delta.items",
      listed?.map(({ _id }) => _id),
      [made("Item", own).id],
    );
  },

  async tokenOverride(scratch) {
    const gear = { name: t("SelfCheck.scratch"), type: "gear" } as const;
    const [inherited] = await scratch.npc.createEmbeddedDocuments("Item", [gear]);
    const own = { ...made("Item", inherited).toObject(), name: foundry.utils.randomID() };
    const { actor } = await scratch.createToken({ delta: { items: [own] } });
    expectThat(
      "name, items",
      [actor?.items.get(own._id ?? "")?.name, actor?.items.size],
      [own.name, scratch.npc.items.size],
    );
  },

  async unsavedToken({ npc, scene }) {
    const token = await npc.getTokenDocument({ x: SQUARE, y: SQUARE }, { parent: scene });
    expectThat("scene, centre", [token.parent === scene, centerOf(token).x], [true, 1.5 * SQUARE]);
  },

  async tokenSenses(scratch) {
    const token = await scratch.createToken();
    const changes = [
      { key: "token.light.dim", type: "upgrade", value: LIGHT },
      { key: "token.sight.range", type: "upgrade", value: LIGHT },
      { key: "token.detectionModes.seeInvisibility.range", type: "override", value: LIGHT },
    ];
    const effect = { _id: foundry.utils.randomID(), name: t("SelfCheck.scratch"), system: { changes } };
    for (const operation of creation("ActiveEffect", [effect], token.actor)) await modifyOne(operation);
    const senses = (): unknown[] => changes.map(({ key }) => foundry.utils.getProperty({ token }, key));
    await scratch.eventually("light, sight, detection", senses, [LIGHT, LIGHT, LIGHT]);
  },

  async tokenMove(scratch) {
    const [token, to] = [await scratch.createToken(), { x: 2 * SQUARE, y: SQUARE }];
    await sendBatch([updateOperation(token, to)]);
    expectThat("x, y", cornerOf(token), to);
  },

  async tokenOwner(scratch) {
    // This player is never saved, so nobody at the table is given a token.
    const player = new User.implementation({
      _id: foundry.utils.randomID(),
      name: t("SelfCheck.scratch"),
      role: CONST.USER_ROLES.PLAYER,
    });
    const ownership = { [needed(player.id)]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    const { actor } = await scratch.createToken({ delta: { ownership } });
    const owned = [actor, scratch.targets[0].actor, scratch.npc].map((each) => owns(player, each));
    expectThat("token, other token, base", owned, [true, false, false]);
  },

  async tokenCombatant(scratch) {
    const [{ scene, npc }, combat, _id] = [scratch, await scratch.createCombat(), foundry.utils.randomID()];
    await sendBatch([
      ...creation("Token", [{ ...(await scratch.tokenData()), _id }], scene),
      ...creation("Combatant", [{ _id, tokenId: _id, sceneId: scene.id, actorId: npc.id, hidden: true }], combat),
    ]);
    expectThat("combatant.token", combat.combatants.get(_id)?.token?.id === _id, true);
  },
};
