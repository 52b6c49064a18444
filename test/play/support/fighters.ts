import { BANDIT, bandit, FIGHTERS_TOKENS, HEKKEL, SOLDIER } from "../../support/fighters.ts";
import { startFight } from "./spells.ts";
import { openTable } from "./table.ts";

export { bandit, SOLDIER };

/** Puts Hekkel and three bandits alone on the map. With `fight`, round 1 is on Hekkel's rank of 6. */
export async function muster({ fight = true, player = false, screen = false } = {}) {
  const table = await openTable();
  const gm = await table.join("Gamemaster", { screen });
  const scene = gm.game.scenes.active;
  await gm.Actor.createDocuments(structuredClone([HEKKEL, BANDIT]), { keepId: true });
  await scene.deleteEmbeddedDocuments(
    "Token",
    scene.tokens.map(({ id }) => id),
  );
  const tokens = FIGHTERS_TOKENS.map((token) => ({
    ...gm.game.actors.get(token.actorId).toObject().prototypeToken,
    ...token,
  }));
  await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
  const combat =
    fight &&
    (await startFight(
      table,
      gm,
      tokens.map(({ name }) => name),
    ));
  const one = player && (await table.join("Player1", { screen }));
  await table.idle();
  return { table, gm, one, combat };
}

/** `dice` are written as on a character sheet's margin: "d100:30 d20:12". */
export function load(user, dice) {
  user.loadDice(
    ...dice
      .split(" ")
      .filter(Boolean)
      .map((die) => die.slice(1).split(":").map(Number)),
  );
}

export function attack(user, attacker, weapon, targets, dice = "", order = {}) {
  load(user, dice);
  return user.api.attack(user.item(attacker, weapon).uuid, { targets: [targets].flat(), ...order });
}

export const blowsOf = (message) => message.system.facts.blows;

export function prepare(user, attacker, weapon, targets, order = {}) {
  return user
    .src("play/combat/attack.ts")
    .prepareAttack(user.item(attacker, weapon).uuid, { targets: [targets].flat(), ...order });
}

/** The names of the defences that a blow's target may still choose. */
export function defencesTo(user, message, index = 0) {
  const blow = blowsOf(message)[index];
  return user
    .src("play/combat/defences.ts")
    .openDefences(user.actor(blow.target.actor), blow)
    .map(({ id, name }) => name || id);
}

export const inHand = (user, uuid) =>
  user
    .actor(uuid)
    .itemTypes.weapon.filter(({ system }) => system.inHand)
    .map(({ name }) => name)
    .sort();
