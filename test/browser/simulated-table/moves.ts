/** What people do at the simulated table. Each `work` runs in a user's page, with two random numbers. */
import { BOB, CHRISTENG } from "../support/casting.ts";
import { MIGHT, RAIDERS, STING } from "../support/world.ts";

export const CAST = {
  christeng: CHRISTENG,
  bob: BOB,
  sting: STING,
  might: MIGHT,
  everyone: [CHRISTENG, BOB, ...RAIDERS],
};

interface Move {
  /** How often it is chosen. */
  weight: number;
  gmOnly?: true;
  work(argument: typeof CAST & { a: number; b: number }): unknown;
}

export const MOVES: Record<string, Move> = {
  cast: {
    weight: 8,
    work({ bob, sting, might, everyone, a, b }) {
      const targets = everyone.filter((uuid) => fromUuidSync(uuid)).slice(b % 4, (b % 4) + 2);
      const mode = ["public", "public", "gm", "blind"][a % 4];
      const bolt = fromUuidSync(bob).items.getName("Bolt of Fire").uuid;
      const { cast } = game.system.api;
      if (game.user.name === "Player2") return cast(bolt, { targets: targets.slice(0, 1), mode }).then(() => {});
      const order =
        a % 3
          ? [sting, { intensity: 1 + (a % 2), multispell: 1, range: 1, targets, mode }]
          : [might, { intensity: 2, targets: [], mode }];
      return cast(...order).then(() => {});
    },
  },
  attack: {
    weight: 4,
    work({ christeng, bob, everyone, a, b }) {
      const attacker = { Player1: christeng, Player2: bob }[game.user.name] ?? everyone[2 + (a % 2)];
      const [weapon] = (fromUuidSync(attacker).actor ?? fromUuidSync(attacker)).itemTypes.weapon;
      return game.system.api
        .attack(weapon.uuid, { targets: [everyone[b % 5]], distance: 1, modifier: 40 })
        .then(() => {});
    },
  },
  adjust: {
    weight: 3,
    work: ({ everyone, a, b }) =>
      game.system.api[a % 2 ? "damage" : "heal"](1 + (a % 3), { targets: [everyone[b % 5]] }).then(() => {}),
  },
  /** Any button on a recent card: dodge, parry, confirm, reveal, undo a row. */
  press: {
    weight: 6,
    work({ a }) {
      const buttons = [...document.querySelectorAll("#chat button[data-act]:not([data-act=apply])")].slice(-6);
      buttons[a % buttons.length]?.click();
    },
  },
  /** Players try this too. */
  undo: {
    weight: 2,
    work: ({ a }) => game.system.api.undo(game.messages.contents.at(-1 - (a % 3)) ?? ""),
  },
  /** Players try this on other people's actors too. */
  edit: {
    weight: 2,
    work: ({ christeng, bob, a, b }) =>
      fromUuidSync(a % 2 ? christeng : bob)
        .update({ "system.kaitars": b % 100 })
        .then(() => {}),
  },
  clock: {
    weight: 2,
    gmOnly: true,
    work: ({ a }) => game.time.advance([12, 900, 1800, -1200][a % 4]),
  },
  deleteCard: {
    weight: 1,
    gmOnly: true,
    work: ({ a }) =>
      game.messages.contents
        .at(-1 - (a % 3))
        ?.delete()
        .then(() => {}),
  },
  deleteToken: {
    weight: 0.5,
    gmOnly: true,
    work: ({ everyone }) =>
      fromUuidSync(everyone[4])
        ?.delete()
        .then(() => {}),
  },
};
