// Random play, for the property tests. A new feature adds its moves to MOVES, and its state to `viewOf`.
import fc from "fast-check";
import { sitDown, startFight } from "../support/spells.ts";
import { BOB, CHRISTENG, raider } from "../support/table.ts";

export const EVERYONE = [CHRISTENG, BOB, raider(1), raider(2)];

const someone = (number) => EVERYONE[number % EVERYONE.length];
const spell = (client, uuid, name) => client.item(uuid, name).uuid;

/** The unfinished cards, in an order that doesn't depend on their ids. */
function waitingCards(client, uuid) {
  return client.src("play/engine/step-state.ts").pendingOn(client.actor(uuid));
}

/** Does something to the first waiting card of this type on an actor, if there is one. */
function answer(client, uuid, type, work) {
  const card = waitingCards(client, uuid).find(({ message }) => message.type === type);
  return card && work(card).then(() => {});
}

/**
 * Each move is given the table's clients and two random numbers.
 * `card`: it posts one card, and resolves to it.
 * `steady`: what it does is the same whatever other cards have done before it, as long as everybody is hale.
 */
export const MOVES = {
  sting: {
    card: true,
    steady: true,
    play: ({ priest }, a, b) =>
      priest.api.cast(spell(priest, CHRISTENG, "Sting"), { intensity: 1 + (a % 4), range: 1, targets: [someone(b)] }),
  },
  might: {
    card: true,
    steady: true,
    play: ({ priest }, a) =>
      priest.api.cast(spell(priest, CHRISTENG, "Might"), { intensity: 1 + (a % 3), targets: [] }),
  },
  stingFromAfar: {
    card: true,
    play: ({ priest }) => priest.api.cast(spell(priest, CHRISTENG, "Sting"), { range: 0, targets: [raider(3)] }),
  },
  bolt: {
    card: true,
    play: ({ bob }, a, b) => bob.api.cast(spell(bob, BOB, "Bolt of Fire"), { hold: a % 3 > 0, targets: [someone(b)] }),
  },
  attack: {
    card: true,
    play({ gm }, a, b) {
      const [weapon] = gm.actor(someone(a)).itemTypes.weapon;
      return gm.api.attack(weapon.uuid, { targets: [someone(a + 1 + (b % 3))], distance: 1, modifier: 40 });
    },
  },
  tactic: {
    card: true,
    play({ gm }, a, b) {
      const [weapon] = gm.actor(someone(a)).itemTypes.weapon;
      const tactics = { [["aimed", "disarm", "subdue", "knockback", "cover"][b % 5]]: true };
      return gm.api.attack(weapon.uuid, { targets: [someone(a + 1)], distance: 1, modifier: 60, tactics });
    },
  },
  group: {
    card: true,
    play: ({ gm }, a, b) =>
      gm.api.groupAttack([1, 2, 3].map(raider), { targets: [CHRISTENG, BOB].slice(0, a % 3), modifier: b % 60 }),
  },
  defendAll: {
    play: ({ gm }, a) =>
      answer(gm, someone(a % 2), "attack", ({ id, facts }) => {
        const best = gm.src("play/combat/defences.ts").bestDefences(gm.actor(someone(a % 2)), facts.blows);
        return gm.src("play/combat/answer-attack.ts").defendAll(id, best);
      }),
  },
  move: { card: true, play: ({ gm }, a, b) => gm.api.move(someone(a), ["standUp", "disengage", "flee"][b % 3]) },
  damage: { card: true, steady: true, play: ({ gm }, a, b) => gm.api.damage(1 + (a % 5), { targets: [someone(b)] }) },
  heal: { card: true, play: ({ gm }, a, b) => gm.api.heal(1 + (a % 3), { targets: [someone(b)] }) },
  release: {
    play({ bob }) {
      const { chooseBonus, releaseHeld } = bob.src("play/magic/advance-cast.ts");
      return answer(bob, BOB, "cast", ({ id, facts }) =>
        facts.stage === "choosing" ? chooseBonus(id, []) : releaseHeld(id),
      );
    },
  },
  defend: {
    play: ({ gm }, a, b) =>
      answer(gm, someone(a % 2), "attack", ({ id }) => gm.api.defend(id, b % 2 ? "dodge" : "none")),
  },
  confirm: {
    play: ({ gm }) =>
      answer(gm, raider(3), "cast", ({ id }) => gm.src("play/engine/post.ts").answerAsGm(id, "confirm", {})),
  },
  time: {
    async play({ gm }, a) {
      const fight = gm.game.combats.contents[0];
      await (fight ? fight.nextRound() : gm.game.time.advance([12, 60, 600][a % 3]));
    },
  },
};

export function turns(which, length) {
  const names = Object.keys(MOVES).filter((name) => which(MOVES[name]));
  const turn = fc.record({ move: fc.constantFrom(...names), a: fc.nat(99), b: fc.nat(99), dice: fc.nat(99_999) });
  return fc.noBias(fc.array(turn, { minLength: length, maxLength: length }));
}

/** A GM and two players, whose people are tough enough and rich enough in MP to last through any random play. */
export async function seatEveryone({ fight = false } = {}) {
  const [table, gm, priest, bob] = await sitDown(["Gamemaster", "Player1", "Player2"]);
  for (const uuid of [...EVERYONE, raider(3)]) await gm.actor(uuid).update({ "system.fixedHitPoints": 400 });
  for (const uuid of [CHRISTENG, BOB]) {
    await gm.actor(uuid).update({ "system.characteristics.pow": 300 });
    await gm.actor(uuid).update({ "system.magicPoints.value": 200 });
  }
  await gm.actor(CHRISTENG).update({ "system.skills.range.points": 60 });
  await gm.fromUuidSync(raider(3)).update({ x: 90_000 });
  if (fight)
    await startFight(
      table,
      gm,
      gm.game.scenes.active.tokens.map(({ name }) => name),
    );
  await table.idle();
  return { table, gm, priest, bob };
}

/** Plays one turn with its own dice, to the end. A move that the rules refuse is a move too. */
export async function playTurn(seats, { move, a, b, dice }) {
  for (const client of [seats.gm, seats.priest, seats.bob]) {
    let state = 1 + dice * 7919;
    client.CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  }
  const card = await unlessRefused(() => MOVES[move].play(seats, a, b));
  await seats.table.idle();
  return card;
}

export async function unlessRefused(work) {
  try {
    return await work();
  } catch (error) {
    if (!error.refusals) throw error;
  }
}

/** All that bears on play, without the ids and keys that differ from one table to another. */
export function viewOf(client) {
  const sorted = (entries) => entries.map((each) => JSON.stringify(each)).sort();
  const view = (uuid) => {
    const { system, items } = client.actor(uuid);
    return {
      hitPoints: [system.hitPoints.value, ...system.body.locations.map(({ current }) => current)],
      magicPoints: system.magicPoints.value,
      stats: system.stats,
      conditions: [...system.conditions].sort(),
      ticks: [
        system.powTicked,
        ...Object.keys(system.skills)
          .filter((id) => system.skills[id]?.ticked)
          .sort(),
      ],
      items: items.map(({ name, system: { ticked, wear, ready } }) => [name, ticked, wear, ready]),
      running: sorted(system.spells.map(({ name, points, endsAt }) => [name, points, endsAt])),
      pendingCasts: sorted(Object.values(system.pendingCasts).map(({ name, held, round }) => [name, held, round])),
      actions: sorted(
        client
          .src("play/actor/actions.ts")
          .actionsOf(client.actor(uuid))
          .map(({ kind }) => kind),
      ),
      waiting: waitingCards(client, uuid).map(({ message, facts }) => [message.type, facts.stage]),
    };
  };
  return structuredClone(Object.fromEntries([...EVERYONE, raider(3)].map((uuid) => [uuid, view(uuid)])));
}

/** Every run opens a table, so a failure is reported as it was found. PROPERTY_RUNS=50 tries more. */
export const RUNS = { numRuns: Number(process.env.PROPERTY_RUNS ?? 1), endOnFailure: true };
export const PATIENCE = { timeout: 60_000 * RUNS.numRuns };
