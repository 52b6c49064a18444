/* An empty yard but for a dummy that nothing can kill, and that resists and dodges nothing. */

import { openTable, raider, YARD } from "./table.ts";

export const DUMMY = raider(1);

/** As the only random number, the first makes a d100 show 10, and the second makes each die show three fifths of its faces. */
const [LOW, MIDDLING] = [0.905, 0.405];

export async function openRange() {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  const [scene, token] = [gm.fromUuidSync(YARD), gm.fromUuidSync(DUMMY)];
  const idsBut = (documents, kept) => documents.map(({ id }) => id).filter((id) => id !== kept);
  await scene.deleteEmbeddedDocuments("Token", idsBut(scene.tokens, token.id));
  await gm.Actor.deleteDocuments(idsBut(gm.game.actors, token.actorId));
  const base = gm.game.actors.get(token.actorId);
  await base.deleteEmbeddedDocuments("Item", idsBut(base.items));
  const characteristics = { str: 1, con: 1, siz: 1, int: 10, pow: 1, dex: 1 };
  await base.update({ system: { characteristics, fixedHitPoints: 900, naturalArmor: 0 } });

  return {
    table,
    gm,
    packed: (pack) => gm.game.packs.get(`temples-and-runes.${pack}`).getDocuments(),

    /** Undoes every card, and clears the chat. */
    async clear() {
      await table.idle();
      for (const { id, system } of gm.game.messages.contents.reverse())
        if (Object.keys(system.ledger).length > 0 && !system.undone) await gm.api.undo(id);
      await gm.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id));
    },

    /** Draws a weapon, and hits the dummy with it. */
    async strike(weapon) {
      if (!weapon.system.inHand) await gm.src("play/combat/moves.ts").takeInHand(weapon);
      const dice = [LOW];
      gm.CONFIG.Dice.randomUniform = () => dice.shift() ?? MIDDLING;
      const { id } = await gm.api.attack(weapon.uuid, { targets: [DUMMY] });
      const blow = () => gm.game.messages.get(id).system.facts.blows[0];
      if (!blow().defence) await gm.api.defend(id, "none");
      await table.idle();
      return blow();
    },

    /** Casts a spell or uses a device on the dummy, and gives the states that the card's steps end in. */
    async cast(item, luck = LOW) {
      gm.CONFIG.Dice.randomUniform = () => luck;
      const { id } = await gm.api.cast(item.uuid, { targets: item.system.reach === "self" ? [] : [DUMMY] });
      await table.idle();
      const { facts, ledger } = gm.game.messages.get(id).system;
      return { grade: facts.grade, states: [...new Set(Object.values(ledger).map(({ state }) => state))] };
    },
  };
}
