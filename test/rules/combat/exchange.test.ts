import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasActionLeft } from "../../../src/rules/combat/actions.ts";
import { nextRoll } from "../../../src/rules/combat/exchange.ts";
import { COMBAT_FUMBLES } from "../../../src/rules/combat/fumbles.ts";
import { bestDefence, resolveExchange } from "../../../src/rules/combat/index.ts";
import { formatDice, rollDice } from "../../../src/rules/core/dice.ts";
import groupWords from "../../../lang/en/combat-groups.json";
import words from "../../../lang/en/combat-rules.json";

// At 60%: critical to 03, special to 12, fumble from 99.
const SWORD = {
  chance: 60,
  reach: "melee",
  damage: "1d8+1",
  damageModifier: "+1d4",
  damageBonus: 0,
  impales: true,
  armorPoints: 10,
};
const MACE = { ...SWORD, damage: "1d10", impales: false };
const NONE = { kind: "none" };
const DODGE = { kind: "dodge", chance: 60 };
const PARRY = { kind: "parry", chance: 60, armorPoints: 8, damage: "2d6+2" };
const defender = { siz: 12, dex: 10 };

function fight(attack, defence, rolls, rulings = {}) {
  const asked = {};
  const result = resolveExchange({ attack, defence, defender, rulings }, (name, dice) => {
    asked[name] = formatDice(dice);
    return { location: 12, modifier: 2, footing: 1, free: 1, ...rolls }[name];
  });
  return { ...result, asked };
}

describe("an attack", () => {
  it("waits for the defender if it hits, and not if it misses", () => {
    expect(fight(SWORD, null, { attack: 60 }).outcome).toBe("threat");
    expect(fight(SWORD, null, { attack: 61 }).outcome).toBe("miss");
  });

  it("does the weapon's damage and the modifier", () => {
    expect(fight(SWORD, NONE, { attack: 40, damage: 6 }).hit).toMatchObject({
      damage: { value: 8 },
      knockback: 0,
      ignoresArmor: false,
    });
  });

  it("impales for 2d8+2 on a special, with the modifier once, and sticks unless half skill frees it", () => {
    const { hit, asked } = fight(SWORD, NONE, { attack: 12, impale: 9, free: 31 });
    expect(asked.impale).toBe("2d8+2");
    expect(hit).toMatchObject({ damage: { value: 11 }, impales: true, sticks: true, knockback: 0 });
    expect(fight(SWORD, NONE, { attack: 12, impale: 9, free: 30 }).hit.sticks).toBe(false);
  });

  it("knocks back whatever the SIZ on a mace's special, and floors a target who fails DEX × 5", () => {
    expect(fight(MACE, NONE, { attack: 12, damage: 4, footing: 51 }).hit).toMatchObject({ knockback: 2, falls: true });
    expect(fight(MACE, NONE, { attack: 12, damage: 3, footing: 50 }).hit).toMatchObject({ knockback: 1, falls: false });
  });

  it("does a sword's doubled maximum through armour on a critical", () => {
    expect(fight(SWORD, NONE, { attack: 3 }).hit).toMatchObject({
      damage: { value: 20 },
      ignoresArmor: true,
      knockback: 2,
    });
  });

  it("never heals, however weak the arm", () => {
    expect(
      fight({ ...MACE, damageModifier: "-1d4" }, NONE, { attack: 40, damage: 1, modifier: -4 }).hit.damage.value,
    ).toBe(0);
  });

  it("rolls a fumble on the table for its kind of weapon", () => {
    expect(fight(SWORD, null, { attack: 99, attackFumble: 50 }).fumbles.attack).toMatchObject({
      id: "sprawl",
      falls: true,
    });
    expect(fight({ ...SWORD, reach: "missile" }, null, { attack: 99, attackFumble: 50 }).fumbles.attack.id).toBe(
      "slipped",
    );
  });

  it("takes the GM's word over the dice", () => {
    const { hit } = fight(
      MACE,
      PARRY,
      { attack: 90, defence: 10 },
      { attack: "success", defence: "failure", damage: 5 },
    );
    expect(hit).toMatchObject({ damage: { value: 5 }, blocked: 0 });
  });
});

describe("a parry", () => {
  it("blocks up to its armour points, and loses one if the blow is more", () => {
    expect(fight(SWORD, PARRY, { attack: 40, defence: 40, damage: 6 })).toMatchObject({
      hit: { blocked: 8 },
      wear: { defence: 0 },
    });
    expect(fight(SWORD, PARRY, { attack: 40, defence: 40, damage: 7 })).toMatchObject({
      hit: { blocked: 8 },
      wear: { defence: 1 },
    });
  });

  it("blocks its share of a critical, and all of it if it is critical too", () => {
    expect(fight(SWORD, PARRY, { attack: 1, defence: 60 }).hit.blocked).toBe(8);
    expect(fight(SWORD, PARRY, { attack: 1, defence: 3 })).toMatchObject({
      hit: { blocked: 20 },
      wear: { defence: 0 },
    });
  });

  it("notches a weapon that misses, if it beats that weapon's armour points", () => {
    expect(fight(SWORD, PARRY, { attack: 80, defence: 40, riposte: 11 }).wear.attack).toBe(1);
    expect(fight(SWORD, PARRY, { attack: 80, defence: 40, riposte: 10 }).wear.attack).toBe(0);
  });

  it("blocks nothing when fumbled, and goes to the fumble table", () => {
    const { hit, fumbles } = fight(SWORD, PARRY, { attack: 40, defence: 100, defenceFumble: 60, damage: 5 });
    expect([hit.blocked, fumbles.defence.drops]).toEqual([0, true]);
  });
});

describe("a dodge", () => {
  it.each([
    [40, 60, "dodged"],
    [40, 61, "hit"],
    [12, 13, "hit"],
    [12, 12, "dodged"],
    [3, 4, "hit"],
    [3, 3, "dodged"],
    [80, 80, "miss"],
    [80, 100, "hit"],
  ])("meets an attack roll of %i with %i: %s", (attack, defence, outcome) => {
    expect(fight(MACE, DODGE, { attack, defence, damage: 1 }).outcome).toBe(outcome);
  });
});

describe("choosing a defence", () => {
  it("dodges a great plain blow, but parries a special one or a light one", () => {
    const options = [{ ...PARRY, chance: 70 }, DODGE];
    expect(bestDefence(options, "success", 20).kind).toBe("dodge");
    expect(bestDefence(options, "special", 20).kind).toBe("parry");
    expect(bestDefence(options, "success", 5).kind).toBe("parry");
    expect(bestDefence([{ kind: "dodge", chance: 0 }], "success", 5)).toBeUndefined();
  });

  it("allows one attack and one parry a round, with a dodge in place of either", () => {
    const [attack, parry, dodge] = ["attack", "parry", "dodge"].map((kind) => ({ kind, foe: "a" }));
    expect(hasActionLeft([attack], parry)).toBe(true);
    expect(hasActionLeft([parry], parry)).toBe(false);
    expect(hasActionLeft([parry], dodge)).toBe(true);
    expect(hasActionLeft([attack, parry], dodge)).toBe(false);
    expect(hasActionLeft([attack, dodge], dodge)).toBe(true);
    expect(hasActionLeft([attack, dodge], { ...dodge, foe: "b" })).toBe(false);
  });
});

it("asks for each die once, and never blocks more than is dealt", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(SWORD, MACE),
      fc.constantFrom(NONE, DODGE, PARRY),
      fc.infiniteStream(fc.nat()),
      (attack, defence, numbers) => {
        const exchange = { attack, defence, defender };
        const rolls = {};
        for (let next; (next = nextRoll(exchange, rolls));)
          rolls[next.name] = rollDice(next.dice, (faces) => (numbers.next().value % faces) + 1);
        const used = [];
        const { hit } = resolveExchange(exchange, (name) => (used.push(name), rolls[name]));
        expect(used).toEqual(Object.keys(rolls));
        expect(hit?.blocked ?? 0).toBeLessThanOrEqual(hit?.damage.value ?? 0);
      },
    ),
  );
});

it.each(["melee", "missile"])("has words for every row of the %s fumble table, which runs to 100", (reach) => {
  const rows = COMBAT_FUMBLES[reach];
  expect(rows.filter(({ id }) => !words.TR.CombatFumble[id])).toEqual([]);
  expect(rows.at(-1).upTo).toBe(100);
});

it("has words for each way that a blow can end in a group's row, a hit on cover included", () => {
  expect(["miss", "threat", "dodged", "covered", "hit"].filter((end) => !groupWords.TR.Group.row[end])).toEqual([]);
});
