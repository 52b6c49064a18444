import { describe, expect, it } from "vitest";
import { figuresOf, FOLK, openYard, THREE_TENTHS, tokenOf } from "./support/spell-yard.ts";
import { startFight } from "./support/spells.ts";
import { BOB, CHRISTENG, RAIDER, raider, YARD } from "./support/table.ts";

/** Gives Christeng, or the caster named, a shipped spell and casts it. */
async function cast({ table, gm }, name, { by = gm, caster = CHRISTENG, at = [], ...choices } = {}) {
  const { uuid } = gm.item(caster, name) ?? (await gm.give(caster, "temple-spells", name, { skill: 90 }));
  await table.idle();
  const card = await by.api.cast(uuid, { ...choices, targets: [at].flat() });
  await table.idle();
  return card;
}

async function joinPlayer({ table }, options) {
  const player = await table.join("Player1", options);
  player.CONFIG.Dice.randomUniform = () => THREE_TENTHS;
  return player;
}

/** The first raider becomes a priest with 12 MP. */
async function ordain({ gm }) {
  const system = {
    tradition: "temple",
    magicBonus: 10,
    characteristics: { int: 20, pow: 20 },
    skills: { intensity: { points: 90 } },
  };
  await gm.actor(FOLK.foe).update({ system });
  await gm.actor(FOLK.foe).update({ "system.magicPoints.value": 12 });
}

const named = (client, name) => client.fromUuidSync(YARD).tokens.filter((token) => token.actor?.name === name);

async function dismissAll(client, uuid) {
  const spells = Object.keys(client.actor(uuid).system.running).map((key) => ({
    who: { actor: uuid, name: "" },
    key,
    name: "",
  }));
  await client.src("play/magic/ending-spells.ts").dismiss(spells);
}

describe("a summoning", () => {
  it("joins its caster's fight under the caster's player, leaves when it is ended, and returns if that is undone", async () => {
    const yard = await openYard();
    const { table, gm } = yard;
    const player = await joinPlayer(yard);
    const combat = await gm.Combat.create({ scene: YARD.slice(6), active: true });
    await tokenOf(gm, CHRISTENG).toggleCombatant();
    await combat.startCombat();
    await cast(yard, "Summoning of the Spectral Hosts", { by: player, intensity: 4 });
    const spectres = named(player, "Spectre");
    expect(spectres.map(({ actor, actorLink, disposition }) => [actor.isOwner, actorLink, disposition])).toEqual([
      [true, false, 1],
      [true, false, 1],
    ]);
    expect(new Set([...spectres, tokenOf(player, CHRISTENG)].map(({ x, y }) => `${x} ${y}`)).size).toBe(3);
    expect([combat.combatants.size, player.game.actors.getName("Spectre").isOwner]).toEqual([3, false]);

    await dismissAll(player, CHRISTENG);
    await table.idle();
    expect([named(gm, "Spectre").length, combat.combatants.size]).toEqual([0, 1]);
    await gm.api.undo(gm.lastMessage);
    await table.idle();
    expect([named(gm, "Spectre").length, gm.game.actors.filter(({ name }) => name === "Spectre").length]).toEqual([
      2, 1,
    ]);
  });

  it("waits for a GM, stays away once its token is deleted, is not repeated by a copy, and goes with its caster", async () => {
    const yard = await openYard();
    const { table } = yard;
    const player = await joinPlayer(yard);
    const { uuid } = await yard.gm.give(CHRISTENG, "temple-spells", "Summoning of the Spectral Hosts", { skill: 90 });
    yard.gm.leave();
    await expect.poll(() => player.game.users.activeGM).toBeFalsy();
    await player.api.cast(uuid, { intensity: 4, targets: [] });
    expect(named(player, "Spectre")).toHaveLength(0);

    const gm = await table.join("Gamemaster");
    await expect.poll(() => named(player, "Spectre")).toHaveLength(2);
    await named(gm, "Spectre")[0].delete();
    await gm.actor(CHRISTENG).update({ "system.age": 40 });
    const copy = await gm.Actor.create({ ...gm.actor(CHRISTENG).toObject(), _id: undefined });
    await table.idle();
    await copy.delete();
    await table.idle();
    expect(named(gm, "Spectre")).toHaveLength(1);
    await gm.actor(CHRISTENG).delete();
    await table.idle();
    expect(named(gm, "Spectre")).toHaveLength(0);
  });

  it("comes back as it left when its ending is undone: hurt, where it stood, and without the one that was deleted", async () => {
    const yard = await openYard();
    const { gm, table } = yard;
    await cast(yard, "Demonology", { intensity: 16 });
    const [hurt, gone] = named(gm, "Threshold Demon");
    await hurt.actor.modifyTokenAttribute("hitPoints", 5);
    await hurt.update({ x: 1200, y: 100 });
    await gone.delete();
    await dismissAll(gm, CHRISTENG);
    await table.idle();
    expect(named(gm, "Threshold Demon")).toEqual([]);
    await gm.api.undo(gm.lastMessage);
    await table.idle();
    expect(named(gm, "Threshold Demon").map(({ actor, _source }) => [actor.system.hitPoints.value, _source.x])).toEqual(
      [[5, 1200]],
    );
  });

  it("is banished by a Disenchantment of its own points that is cast at the creature", async () => {
    const yard = await openYard();
    await cast(yard, "Demonology");
    const at = named(yard.gm, "Threshold Demon")[0].uuid;
    await cast(yard, "Disenchantment", { intensity: 7, at });
    expect(named(yard.gm, "Threshold Demon")).toHaveLength(1);
    await cast(yard, "Disenchantment", { intensity: 8, at });
    expect(named(yard.gm, "Threshold Demon")).toHaveLength(0);
    await yard.gm.api.undo(yard.gm.lastMessage);
    await yard.table.idle();
    expect(named(yard.gm, "Threshold Demon")).toHaveLength(1);
  });

  it("raises a corpse once, and nobody who lives", async () => {
    const yard = await openYard();
    for (const at of [FOLK.foe, FOLK.corpse, FOLK.corpse]) await cast(yard, "Necrofacture", { at });
    expect(yard.gm.lastMessage.system.facts.plan.warnings.map(({ code }) => code)).not.toContain("castAtDead");
    expect(named(yard.gm, "Bone Servant")).toHaveLength(1);
    await cast(yard, "Revivication", { at: FOLK.corpse });
    expect(yard.gm.actor(FOLK.corpse).system.conditions.has("dead")).toBe(true);
  });
});

describe("a token that a spell moves", () => {
  const wallAt = (x, door = {}) => ({ c: [x, 0, x, 1000], move: 20, door: 0, ds: 0, ...door });

  it("stops short of a wall and of another token, and goes through an open door", async () => {
    const yard = await openYard();
    const { gm, table } = yard;
    const pushedTo = async (walls, name = "Opening of the Furnace", intensity = 12) => {
      const scene = gm.fromUuidSync(YARD);
      await scene.deleteEmbeddedDocuments(
        "Wall",
        scene.walls.map(({ id }) => id),
      );
      await scene.createEmbeddedDocuments("Wall", walls);
      const card = await cast(yard, name, { intensity, at: FOLK.foe });
      const places = [FOLK.self, FOLK.foe].map((uuid) => tokenOf(gm, uuid)._source.x);
      await gm.api.undo(card);
      await table.idle();
      return places;
    };
    expect(await pushedTo([wallAt(900)])).toEqual([200, 800]);
    expect(await pushedTo([wallAt(900, { door: 1, ds: 1 })])).toEqual([200, 1500]);
    expect(await pushedTo([], "Beckoning from Below")).toEqual([200, 300]);
    expect(await pushedTo([wallAt(400)], "Metastasis")).toEqual([200, 600]);
  });

  it("is put back by an Undo as far as that card moved it, with a later push standing", async () => {
    const yard = await openYard();
    const first = await cast(yard, "Opening of the Furnace", { intensity: 2, at: FOLK.foe });
    await cast(yard, "Opening of the Furnace", { intensity: 3, at: FOLK.foe });
    await yard.gm.api.undo(first);
    expect(tokenOf(yard.gm, FOLK.foe)._source.x).toBe(900);
  });
});

describe("a spell against spells", () => {
  it("sends one Hurled Shard back at its caster and breaks, and an Undo mends both", async () => {
    const yard = await openYard();
    const { gm } = yard;
    await ordain(yard);
    await cast(yard, "Speculum of Retribution", { intensity: 4 });
    const state = () => [gm.hp(CHRISTENG), gm.hp(FOLK.foe), gm.actor(CHRISTENG).system.spells.length];
    const card = await cast(yard, "Hurled Shard", { caster: FOLK.foe, intensity: 4, at: CHRISTENG });
    // The shard does 8 to a leg in stiff leather.
    expect(state()).toEqual([12, 7, 0]);
    await gm.api.undo(card);
    expect(state()).toEqual([12, 13, 1]);
  });

  it("turns a weaker spell into MP in the Bulwark of Amber, and lets an equal one by", async () => {
    const yard = await openYard();
    const { gm } = yard;
    await ordain(yard);
    await cast(yard, "Bulwark of Amber", { intensity: 3 });
    await cast(yard, "Hurled Shard", { caster: FOLK.foe, intensity: 2, at: CHRISTENG });
    expect([gm.hp(CHRISTENG), gm.mp(CHRISTENG)]).toEqual([12, 39]);
    await cast(yard, "Hurled Shard", { caster: FOLK.foe, intensity: 3, at: CHRISTENG });
    expect([gm.hp(CHRISTENG), gm.mp(CHRISTENG)]).toEqual([6, 39]);
  });

  it("wears a sorcery's light down with it, and has its dispellings undone newest first", async () => {
    const { gm, table } = await openYard();
    const effects = [gm.api.rules.spellEffect({ kind: "light", amount: "2", scalesWith: "fire" })];
    for (const rune of ["Fire", "Stasis", "Magic"]) await gm.give(BOB, "runes", rune, { level: 5, skill: 90 });
    const glow = await gm.create(BOB, {
      name: "Glow",
      type: "runeSpell",
      system: { runes: ["fire", "stasis", "magic"], effects },
    });
    await gm.api.cast(glow.uuid, { fire: { effect: 4 }, stasis: { duration: 1 }, magic: { effect: 2 }, targets: [] });
    const dispel = async () => {
      const [key] = Object.keys(gm.actor(BOB).system.running);
      await gm.src("play/magic/ending-spells.ts").dismiss([{ who: { actor: BOB, name: "" }, key, name: "" }], 1);
      await table.idle();
      return gm.lastMessage;
    };
    const [first, second] = [await dispel(), await dispel()];
    expect(figuresOf(gm, BOB).light).toBe(4);
    await expect(gm.api.undo(first)).rejects.toThrow("Undo that first.");
    for (const card of [second, first]) await gm.api.undo(card);
    expect(figuresOf(gm, BOB).light).toBe(8);
  });

  it("adds Control of Self to the POW that resists", async () => {
    const yard = await openYard();
    await ordain(yard);
    await cast(yard, "Control of Self", { intensity: 3 });
    const card = await cast(yard, "Stinging Rebuke", { caster: FOLK.foe, at: CHRISTENG });
    expect(card.system.facts.targets[0].resistance.passive).toBe(33);
  });
});

describe("a spell that picks its targets", () => {
  it("lights a friend with no roll to resist, darkens a foe, and leaves the token's own torch as it was", async () => {
    const yard = await openYard();
    const { gm } = yard;
    await tokenOf(gm, BOB).update({ "light.dim": 4 });
    const card = await cast(yard, "Light and Darkness", { intensity: 2, multispell: 1, at: [BOB, FOLK.foe] });
    const lights = () => [BOB, FOLK.foe].map((uuid) => figuresOf(gm, uuid).light);
    expect([lights(), card.system.facts.targets.map(({ resistance }) => !!resistance)]).toEqual([
      [6, -2],
      [false, true],
    ]);
    await cast(yard, "Disenchantment", { intensity: 4, multispell: 1, at: [BOB, FOLK.foe] });
    expect(lights()).toEqual([4, 0]);
  });

  it("passes by those that it isn't for, and those that are immune", async () => {
    const yard = await openYard();
    await cast(yard, "Zoic Domination", { at: FOLK.foe });
    await cast(yard, "Ferryman's Lullaby", { at: FOLK.undead });
    await cast(yard, "Writ of Return", { at: FOLK.foe });
    const state = [FOLK.foe, FOLK.undead].map((uuid) => [yard.gm.hp(uuid), yard.gm.actor(uuid).system.spells.length]);
    expect(state).toEqual([
      [13, 0],
      [13, 0],
    ]);
  });

  it("drains a spirit that stores no MP, and no more than it has", async () => {
    const yard = await openYard();
    const { gm } = yard;
    await gm.actor(FOLK.foe).update({ "system.creature.kind": "spirit" });
    await cast(yard, "Writ of Return", { intensity: 12, at: FOLK.foe });
    const left = gm.src("play/actor/spirit-strength.ts").spiritStrength(gm.actor(FOLK.foe));
    expect([left, gm.hp(FOLK.foe), gm.mp(CHRISTENG)]).toEqual([0, 13, 40 - 12 + 10]);
  });

  it("heals a little each round, and wounds the undead each round", async () => {
    const yard = await openYard();
    const { gm, table } = yard;
    await gm.actor(BOB).modifyTokenAttribute("hitPoints", 5);
    await cast(yard, "Benefaction", { at: BOB });
    await cast(yard, "Hymnal of the Lord of Light", { intensity: 12 });
    await gm.game.time.advance(24);
    await table.idle();
    expect([gm.hp(BOB), gm.hp(FOLK.undead), gm.hp(FOLK.foe)]).toEqual([11, 11, 13]);
  });
});

it("weakens twenty raiders and strengthens their robber in two writes, on a card that says whose effect it is", async () => {
  const yard = await openYard();
  const { gm, table } = yard;
  const player = await joinPlayer(yard, { screen: true });
  const crowd = Array.from({ length: 20 }, (_, at) => ({
    actorId: RAIDER.slice(6),
    x: 100 * (at % 5),
    y: 100 * Math.floor(at / 5),
  }));
  const at = (await gm.fromUuidSync(YARD).createEmbeddedDocuments("Token", crowd)).map(({ uuid }) => uuid);
  await gm.give(CHRISTENG, "temple-spells", "Silver Halo of Soul-Stealing", { skill: 90 });
  await table.idle();
  const before = table.writes.length;
  const card = await cast(yard, "Silver Halo of Soul-Stealing", { by: player, multispell: 19, at });
  const pows = [at[0], at[19], raider(1), CHRISTENG].map((uuid) => gm.actor(uuid).system.stats.pow);
  expect([table.writes.length - before, ...pows]).toEqual([2, 5, 5, 10, 130]);
  expect(await player.reads(card)).toContain("Our stand-in effect");
});

it("gives a drained POW back on both sides when either half ends, and an Undo takes it again", async () => {
  const yard = await openYard();
  const { gm } = yard;
  const pows = () => [CHRISTENG, FOLK.foe].map((uuid) => gm.actor(uuid).system.stats.pow);
  await cast(yard, "Silver Halo of Soul-Stealing", { at: FOLK.foe });
  const dispelling = await cast(yard, "Disenchantment", { intensity: 5, at: FOLK.foe });
  expect(pows()).toEqual([30, 10]);
  await gm.api.undo(dispelling);
  expect(pows()).toEqual([35, 5]);
  await dismissAll(gm, CHRISTENG);
  expect(pows()).toEqual([30, 10]);
});

it("keeps both halves of a drain that is ended with no GM online, and ends both when one comes", async () => {
  const yard = await openYard();
  const player = await joinPlayer(yard);
  const pows = () => [CHRISTENG, FOLK.foe].map((uuid) => player.actor(uuid).system.stats.pow);
  await cast(yard, "Silver Halo of Soul-Stealing", { at: FOLK.foe });
  yard.gm.leave();
  await expect.poll(() => player.game.users.activeGM).toBeFalsy();
  await dismissAll(player, CHRISTENG);
  expect(pows()).toEqual([35, 5]);
  await yard.table.join("Gamemaster");
  expect(pows()).toEqual([30, 10]);
});

it("doubles a spear skill once under two casts of Higher Mastery, for as long as either runs", async () => {
  const yard = await openYard();
  const skill = () => figuresOf(yard.gm, FOLK.foe).spearSkill;
  const own = skill();
  const first = await cast(yard, "Higher Mastery", { at: FOLK.foe });
  await cast(yard, "Higher Mastery", { at: FOLK.foe });
  expect(skill()).toBe(2 * own);
  await yard.gm.api.undo(first);
  expect(skill()).toBe(2 * own);
});

it("sees the invisible only as far as a spell of sight reaches, and at any distance with the status", async () => {
  const yard = await openYard();
  const { gm } = yard;
  const [priest, foe] = [CHRISTENG, FOLK.foe].map((uuid) => gm.actor(uuid));
  async function chanceAt(meters) {
    await tokenOf(gm, CHRISTENG).update({ x: 600 - 50 * meters, y: 300 });
    return gm.src("play/actor/conditions.ts").chanceOf(priest, "missile", 90, { opponent: foe }).value;
  }
  await foe.toggleStatusEffect("invisible");
  // Intensity 2 shows 10 m.
  await cast(yard, "Perception of the Energies");
  expect([await chanceAt(10), await chanceAt(12)]).toEqual([90, 90 - 75]);
  await priest.toggleStatusEffect("trueSight", { active: true });
  expect(await chanceAt(12)).toBe(90);
});

describe("a spell that takes a raider's characteristic to 0", () => {
  async function wither(subject, update = {}) {
    const { gm } = await openYard();
    await gm.actor(FOLK.foe).update(update);
    const system = { skill: 90, effects: [{ kind: "boost", subject, amount: "-20" }] };
    const { uuid } = await gm.create(CHRISTENG, { name: "Wither", type: "spell", system });
    const card = await gm.api.cast(uuid, { targets: [FOLK.foe] });
    return { gm, card, conditions: () => [...gm.actor(FOLK.foe).system.conditions] };
  }

  it.each([
    ["str", "paralysed"],
    ["dex", "paralysed"],
    ["int", "unconscious"],
  ])("holds him, at %s 0, %s while it lasts, and says so", async (subject, condition) => {
    const { gm, card, conditions } = await wither(subject);
    expect([conditions(), card.system.ledger.t0.notes]).toEqual([
      [condition],
      [{ code: "condition.gains", condition }],
    ]);
    await dismissAll(gm, FOLK.foe);
    expect(conditions()).toEqual([]);
  });

  it("kills him at CON 0, which outlasts the spell but not its Undo", async () => {
    const { gm, card, conditions } = await wither("con");
    await dismissAll(gm, FOLK.foe);
    expect([conditions(), card.system.ledger.t0.notes]).toEqual([["dead"], [{ code: "isNow.dead" }]]);
    await gm.api.undo(card);
    expect(conditions()).toEqual([]);
  });

  it("kills him at CON 0 by an Active Effect too, and he stays dead when that goes", async () => {
    const { table, gm } = await openYard();
    const foe = gm.actor(FOLK.foe);
    const changes = [{ key: "system.bonus.con", type: "add", value: "-20" }];
    const [effect] = await foe.createEmbeddedDocuments("ActiveEffect", [{ name: "Withered", system: { changes } }]);
    await table.idle();
    await effect.delete();
    await table.idle();
    expect([...foe.system.conditions]).toEqual(["dead"]);
  });

  it("leaves the undead standing at CON 0", async () => {
    const { conditions } = await wither("con", { "system.creature.kind": "undead" });
    expect(conditions()).toEqual([]);
  });
});

describe("Envenomisation", () => {
  async function envenom() {
    const yard = await openYard();
    const { gm, table } = yard;
    await cast(yard, "Envenomisation", { at: FOLK.foe });
    const [key] = Object.keys(gm.actor(FOLK.foe).system.running);
    const setOff = () =>
      gm.src("play/magic/ending-spells.ts").setOffPoison([{ who: { actor: FOLK.foe, name: "" }, key, name: "" }]);
    const after = async (seconds) => {
      await gm.game.time.advance(seconds);
      await table.idle();
      return [...gm.actor(FOLK.foe).system.conditions];
    };
    return { yard, gm, setOff, after };
  }

  it("lies still through a Disenchantment, and kills two rounds after its caster sets it off", async () => {
    const { yard, gm, setOff, after } = await envenom();
    await cast(yard, "Disenchantment", { intensity: 12, at: FOLK.foe });
    expect([await after(48), gm.hp(FOLK.foe)]).toEqual([["poisoned"], 13]);
    await setOff();
    expect([await after(12), await after(12)]).toEqual([["poisoned"], ["dead"]]);
    await gm.api.undo(gm.lastMessage);
    expect(gm.actor(FOLK.foe).system.conditions.has("dead")).toBe(false);
  });

  it("is cured by Alleviation of all its 30 POT, some before it is set off and the rest after", async () => {
    const { yard, setOff, after } = await envenom();
    await cast(yard, "Alleviation", { intensity: 10, at: FOLK.foe });
    await setOff();
    expect(await after(12)).toEqual(["poisoned"]);
    await cast(yard, "Alleviation", { intensity: 5, at: FOLK.foe });
    expect(await after(12)).toEqual([]);
  });
});

it("blinds a follower of Vimúhla against the singer of the Hymnal, and not one of Karakán", async () => {
  const yard = await openYard();
  const { gm } = yard;
  await cast(yard, "Hymnal of the Lord of Light");
  const chanceFor = async (temple) => {
    await gm.actor(FOLK.foe).update({ "system.temple": temple });
    const order = { targets: [CHRISTENG], modifier: 50 };
    return gm.src("play/combat/attack.ts").prepareAttack(gm.item(FOLK.foe, "Short spear").uuid, order).blows[0].attack
      .chance;
  };
  expect([await chanceFor(""), await chanceFor("karakan"), await chanceFor("vimuhla")]).toEqual([95, 95, 20]);
});

it("transports its caster to a free square that was pointed at, and back with an Undo", async () => {
  const { gm } = await openYard();
  const { uuid } = await gm.give(CHRISTENG, "temple-spells", "Transportation", { skill: 90 });
  const place = () => [tokenOf(gm, CHRISTENG)._source.x, tokenOf(gm, CHRISTENG)._source.y];
  const card = await gm.api.cast(uuid, { targets: [], at: { x: 530, y: 170 } });
  expect(place()).toEqual([500, 100]);
  await gm.api.undo(card);
  await gm.api.cast(uuid, { targets: [], at: { x: 650, y: 350 } });
  expect(place()).toEqual([200, 300]);
});

it("fights a spirit on as each round of a fight begins, until the spirit breaks off", async () => {
  const { gm, table } = await openYard();
  const combat = await startFight(table, gm);
  const rounds = async () => {
    await combat.nextRound();
    await table.idle();
    return gm.game.messages.filter(({ type }) => type === "spiritCombat").length;
  };
  await gm.api.spiritCombat(FOLK.spirit, { targets: [CHRISTENG] });
  expect([await rounds(), await rounds()]).toEqual([2, 3]);
  expect(gm.src("play/actor/spirit-strength.ts").spiritStrength(gm.actor(FOLK.spirit))).toBe(7);
  await gm.src("play/actor/lifting.ts").liftByHand(FOLK.spirit, "spiritCombat");
  expect(await rounds()).toBe(3);
});
