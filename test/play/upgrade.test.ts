import { describe, expect, test } from "vitest";
import { EVERY_VARIANT } from "../../sandbox/shared/variants.ts";
import { bandit, SOLDIER } from "./support/fighters.ts";
import {
  CARDS,
  figuresOf,
  fixture,
  formatOf,
  LURKER,
  lurker,
  openFight,
  openWorld,
  SHOWN,
  upgrade,
} from "./support/old-worlds.ts";
import { BOB, CHRISTENG, joinAsGamemaster, raider } from "./support/table.ts";

const named = (documents, name) => documents.find((each) => each.name === name);
const oldActor = (name) => named(fixture("format-1-fight").actors, name);
const cardIn = ({ messages }, name) => messages.find(({ _id }) => _id === CARDS[name]);
const engine = (user) => user.src("play/engine/post.ts");
const confirm = (gm, id) => engine(gm).answerAsGm(id, "confirm", {});
const actionsOf = (user, uuid) => user.src("play/actor/actions.ts").actionsOf(user.actor(uuid));

function expectOldFigures(user) {
  for (const [uuid, { name, spells, locations, ...figures }] of Object.entries(SHOWN.actors)) {
    // Prone, burning and being inside a wall are no spells now, and somebody with no body has no locations.
    const stillSpells = spells.filter((spell) => !["Prone", "Burning", "Inside Wall of Fire"].includes(spell));
    expect(figuresOf(user, uuid), name).toMatchObject({
      ...figures,
      spells: stillSpells,
      locations: name === "Wraith" ? {} : locations,
    });
  }
}

describe("a world that release 0.2.0 saved in mid-fight", () => {
  test("shows a player who joins first the right figures, and lets them write nothing until a GM has come", async () => {
    const table = await openFight();
    const player = await table.join("Player1", { screen: true });
    expectOldFigures(player);
    await expect.poll(() => player.game.messages.get(CARDS.threat).system.readable).toBe(true);
    expect(await player.reads({ id: CARDS.threat })).toContain("Parry with Target shield 60%");
    expect(player.toasts).toEqual([expect.stringContaining("once a GM has joined")]);

    await expect(player.api.check(SOLDIER, "dodge")).rejects.toThrow("older release");
    await expect(player.api.defend(CARDS.threat, "dodge")).rejects.toThrow("older release");
    await player.actor(CHRISTENG).update({ "system.hitPoints.value": 1 });
    expect(table.writes).toEqual([]);

    const casts = [];
    player.Hooks.on("templesAndRunes.cast", (message) => casts.push(message));
    await upgrade(table);
    expectOldFigures(player);
    expect(casts, "old casts announced again").toEqual([]);
    expect(Object.values(player.actor(raider(2)).system.walls)).toMatchObject([{ name: "Wall of Fire", leftAt: null }]);
    await player.actor(CHRISTENG).update({ "system.hitPoints.value": 9 });
    expect(player.hp(CHRISTENG)).toBe(9);
    await player.api.defend(CARDS.threat, "dodge");
    expect(actionsOf(player, SOLDIER).map(({ kind }) => kind)).toEqual(["attack", "dodge"]);
  });

  test.for([{}, EVERY_VARIANT])(
    "is upgraded as the GM joins, keeps every figure, and is then left alone",
    async (variants) => {
      const table = await openFight(undefined, { variants });
      const gm = await upgrade(table);
      expect([formatOf(gm), gm.toasts.at(-1)]).toEqual([2, expect.stringContaining("has been upgraded")]);
      expectOldFigures(gm);
      expect(gm.item(CHRISTENG, "Doomkill").system.effects).toMatchObject([{ kind: "damage", amount: "2d6" }]);
      expect(gm.item(CHRISTENG, "Bell of Salt").system).toMatchObject({ basicCost: 4, effects: [{ amount: "1d4" }] });
      expect(gm.item(SOLDIER, "Torch").system.quantity).toBe(3);
      expect(gm.actor(BOB).system.characteristics.app).toBe(0);
      // Each condition has one icon.
      expect(
        gm
          .actor(bandit(3))
          .effects.contents.flatMap(({ statuses }) => [...statuses])
          .sort(),
      ).toEqual(["burning", "prone"]);

      // What was overwritten is kept, for the GM to download.
      const kept = JSON.parse(gm.game.settings.get("temples-and-runes", "beforeUpgrade"));
      const world = fixture("format-1-fight");
      const { wounds, running, sustained, casting } = oldActor("Christeng").system;
      expect(kept[CHRISTENG]).toEqual({ wounds, running, sustained, casting });
      expect(kept[gm.actor(lurker(1)).uuid]).toEqual(named(world.scenes, "Underworld").tokens[0].delta.system);
      for (const { _id, system } of world.messages)
        expect(kept[`ChatMessage.${_id}`]).toMatchObject({ facts: system.facts, ledger: system.ledger });

      // No job began before the upgrade had ended, and none has posted a card.
      const stamp = table.writes.findIndex(({ operations }) => operations[0].entries[0].value === "2");
      expect(table.writes.slice(0, stamp).filter(({ batch }) => batch)).toEqual([]);
      await gm.src("play/library/follow-sources.ts").copiesUpdated();
      const upgraded = await table.savedWorld();
      expect(upgraded.messages.map(({ _id }) => _id)).toEqual(Object.keys(SHOWN.cards));

      const again = await openWorld(upgraded);
      const later = await again.join("Gamemaster");
      expectOldFigures(later);
      expect(later.toasts).toEqual([]);
      expect({ ...(await again.savedWorld()), users: [] }).toEqual({ ...upgraded, users: [] });
    },
  );

  test("still says on every card what it said", async () => {
    const gm = await upgrade(await openFight(), { screen: true });
    const figures = (text) => [...new Set(text.match(/\d+|Success|Failure|Fumble|Overcome|Undone|(Left|Right) leg/g))];
    for (const [id, said] of Object.entries(SHOWN.cards)) {
      const says = await gm.reads({ id });
      expect(says).not.toMatch(/undefined|NaN|TR\.|\{/);
      // A card no longer shows the roll for a location that the GM has chosen.
      const shown = figures(id === CARDS.overruled ? said.replace("Location: 12 on the melee d20", "") : said);
      expect(figures(says), said).toEqual(expect.arrayContaining(shown));
    }
  });

  test("goes on where it stopped, even once the chat is cleared", async () => {
    const table = await openFight();
    const gm = await upgrade(table);
    const player = await table.join("Player1");
    expect(actionsOf(gm, SOLDIER)).toMatchObject([{ kind: "attack" }]);
    expect(
      actionsOf(gm, bandit(1))
        .map(({ kind }) => kind)
        .sort(),
    ).toEqual(["attack", "parry"]);
    await gm.ChatMessage.deleteDocuments([], { deleteAll: true });
    await table.idle();

    await confirm(gm, CARDS.unconfirmed);
    expect(gm.hp(raider(3))).toBe(13 - 2);
    await gm.game.settings.set("temples-and-runes", "confirmEffects", false);

    // The spear rolled 5 + 1, and 2 for strength, against 3 points of armour.
    await player.api.defend(CARDS.threat, "none");
    await table.idle();
    expect(gm.hp(SOLDIER)).toBe(14 - 5);

    // The blind Mend failed on no die, so it heals its point when it is revealed.
    await gm.game.messages.get(CARDS.blind).update({ blind: false, whisper: [] });
    await table.idle();
    expect([gm.hp(raider(1)), gm.mp(CHRISTENG)]).toEqual([13, 9]);

    gm.CONFIG.Dice.randomUniform = () => 1 - 14.5 / 100;
    await gm.game.combats.contents[0].nextRound();
    await table.idle();
    expect([gm.hp(raider(1)), gm.mp(CHRISTENG)]).toEqual([13 - 4, 9 - 5]);
    expect(gm.game.messages.get(CARDS.readied).system.facts.blows[0].result.outcome).toBe("threat");
    expect(gm.actor(BOB).system.conditions.has("held")).toBe(true);

    await gm.src("play/magic/advance-cast.ts").releaseHeld(CARDS.held);
    expect(figuresOf(gm, BOB)).toMatchObject({ statuses: [], spells: ["Wall of Fire", "Wall of Fire"], mp: 11 });
  });

  test("lets the GM undo its old cards", async () => {
    const table = await openFight();
    const gm = await upgrade(table);
    const undo = async (name) => (await gm.api.undo(CARDS[name]), await table.idle());
    await undo("lurkerWound");
    await undo("lurkerHealed");
    await undo("baseWound");
    expect([LURKER, ...[1, 2, 3].map(lurker)].map((uuid) => gm.hp(uuid))).toEqual([14, 11, 11, 11]);

    await undo("bark");
    await undo("scorch");
    await undo("murk");
    expect([lurker(1), bandit(3), raider(1)].map((uuid) => figuresOf(gm, uuid))).toMatchObject(
      Array(3).fill({ spells: [], statuses: [] }),
    );
    expect(gm.mp(CHRISTENG)).toBe(9 + 3 + 2 + 2);

    await undo("firstAid");
    expect(Object.values(gm.actor(CHRISTENG).system.body.wounds)).toMatchObject([{ healed: 0, treated: false }]);
    await undo("dismissal");
    expect(figuresOf(gm, CHRISTENG)).toMatchObject({ hp: 10, spells: ["Might"] });
    await undo("check");
    expect(gm.actor(SOLDIER).system.allSkills.dodge.ticked).toBe(false);
    await undo("overruled");
    expect([gm.hp(bandit(1)), actionsOf(gm, SOLDIER), actionsOf(gm, bandit(1)).length]).toEqual([13, [], 1]);
    await undo("sacrifice");
    expect(gm.actor(BOB).system.characteristics.pow).toBe(20);
    await undo("placeWall");
    expect(gm.game.scenes.active.regions.size).toBe(0);
    await undo("delayed");
    expect(gm.actor(CHRISTENG).system.pendingCasts).toEqual({});

    // The week gave Christeng 17 MP, and he has 16 of them left. His POW of 16 then brings one back every 90 minutes.
    await undo("downtime");
    await expect.poll(() => gm.game.time.worldTime).toBe(12);
    await table.idle();
    expect(gm.mp(CHRISTENG)).toBe(0);
    await gm.game.time.advance(3 * 3600);
    expect(gm.mp(CHRISTENG)).toBe(2);
  });

  test("lets the GM overrule an old blow, which then wounds once", async () => {
    const gm = await upgrade(await openFight());
    await gm.src("play/combat/overrule.ts").overrule(CARDS.overruled, { damage: 3 });
    await confirm(gm, CARDS.overruled);
    expect([gm.hp(bandit(1)), actionsOf(gm, bandit(1)).length]).toEqual([13 - (3 - 2), 2]);
  });

  test("charges an action for failing to dodge a bolt that was still in the air", async () => {
    let id;
    const table = await openFight((world) => {
      const { _id, system } = world.messages.find(({ system }) => system.facts.spell?.name === "Bolt of Fire");
      system.facts.targets[0].dodge = "asked";
      Object.assign(system, { settled: false, ledger: { pay: system.ledger.pay } });
      id = _id;
    });
    const gm = await upgrade(table);
    const attempt = { chance: 6, roll: 50, grade: "failure" };
    await engine(gm).answerCard(null, id, "dodge", { index: 0, attempt });
    expect(actionsOf(gm, raider(2))).toMatchObject([{ kind: "dodge", foe: BOB }]);
  });

  test("keeps what is rarer: a dodged bolt, drowning, a chill, a beast, and words that have been renamed", async () => {
    const table = await openFight((world) => {
      const { timestamp } = cardIn(world, "delayed");
      const bolt = world.messages.find(({ system }) => system.facts.spell?.name === "Bolt of Fire");
      Object.assign(bolt, { timestamp }).system.facts.moment = { round: 2, rank: 9 };
      bolt.system.facts.targets[0].dodge = { chance: 6, roll: 50 };

      const stay = {
        source: "natural",
        caster: BOB,
        endsAt: null,
        startedAt: 604_812,
        weave: null,
        points: 0,
        effects: [],
      };
      const drowning = [{ kind: "condition", subject: "drowning", amount: 0 }];
      const key = Object.keys(oldActor("Bob").system.running)[0];
      const inside = named(world.scenes[0].tokens, "Raider 2").delta.system.running[`inside-${key}`];
      inside.effects = drowning;
      cardIn(world, "crossWall").system.ledger.e0 = {
        state: "done",
        actor: `${raider(2)}.Actor.actorRaider00000`,
        changes: [{ path: `running.inside-${key}.effects`, set: drowning, was: [] }],
      };
      named(world.actors, "Lurker").system.bodyPlan = "fourLegged";
      named(world.actors, "Hekkel").system.running = { "chilled-gone": { ...stay, name: "Brittle armour", points: 3 } };

      cardIn(world, "round").system.ledger.r0.notes = [
        { code: "bleeds", amount: 1 },
        { code: "suffersFor", name: "Acid", rounds: 3 },
        { code: "fumbleFalls", name: "Backlash" },
      ];
      cardIn(world, "readied").system.facts.working.push({ code: "attackModifier", value: 20 });
      cardIn(world, "readied").system.facts.warnings.push({ code: "slowToLoad", rounds: 2 });
    });
    const gm = await upgrade(table, { screen: true });
    expect(actionsOf(gm, raider(2))).toMatchObject([{ kind: "dodge", foe: BOB }]);
    expect(gm.actor(SOLDIER).system.walls).toMatchObject({ gone: { chill: 3, leftAt: 604_812 } });
    expect([LURKER, SOLDIER].map((uuid) => gm.actor(uuid).system.species)).toEqual(["", "human"]);
    expect(await gm.reads({ id: CARDS.round })).toMatch(/Bleeding.*Acid, for 3 rounds.*Backlash/);
    expect(await gm.reads({ id: CARDS.readied })).toContain("once in 2 rounds");

    const drowns = () => Object.values(gm.actor(raider(2)).system.walls)[0].drowning;
    expect(drowns()).toBe(true);
    await gm.api.undo(CARDS.crossWall);
    expect(drowns()).toBe(false);
    // The readied spear's 50% still has its modifier when it strikes.
    await gm.src("play/combat/answer-attack.ts").strike(CARDS.readied);
    expect(gm.game.messages.get(CARDS.readied).system.facts.blows[0].attack.chance).toBe(50 + 20);
  });

  test("takes the defence that a player chose while no GM was there", async () => {
    const table = await openFight((world) => {
      const { rolls, version } = cardIn(world, "threat").system.facts;
      const defence = { kind: "dodge", id: "dodge", name: "", skill: "dodge", chance: 40 };
      const answer = {
        id: "answered",
        card: CARDS.threat,
        name: "defend",
        data: { rolls: { ...rolls, defence: 20 }, defence, version },
      };
      named(world.users, "Player1").flags = { "temples-and-runes": { answers: [answer] } };
    });
    const gm = await upgrade(table);
    expect(gm.game.messages.get(CARDS.threat).system.facts.blows[0].result.outcome).toBe("dodged");
  });
});

describe.for(["format-1-world", "format-1-fight"])("the saved world %s", (name) => {
  /** Some data without what the upgrade converts, and without what a spell takes from its source. */
  const lasting = (data) =>
    JSON.parse(JSON.stringify(data), (key, value) => {
      if (["wounds", "running", "sustained", "casting", "effects", "facts", "ledger", "_stats"].includes(key))
        return undefined;
      if (!["spell", "runeSpell"].includes(value?.type)) return value;
      const { skill, ticked, approved, researched, focus } = value.system;
      return {
        _id: value._id,
        name: value.name,
        system: JSON.parse(JSON.stringify({ skill, ticked, approved, researched, focus })),
      };
    });

  test("keeps all else that it stored, and loses nothing of an actor that is then exported and imported", async () => {
    const table = await openWorld(fixture(name));
    const gm = await upgrade(table);
    const { users: _users, settings: _settings, ...documents } = fixture(name);
    expect(await table.savedWorld()).toMatchObject(lasting(documents));

    for (const actor of gm.game.actors.contents) {
      const blank = await gm.Actor.create({ name: "Blank", type: actor.type });
      await blank.importFromJSON(JSON.stringify(actor.toCompendium()));
      const { system } = actor.toObject();
      // An import gives a time of regaining to somebody who never had one.
      system.magicPoints.regainedAt ??= gm.game.time.worldTime;
      expect(blank.toObject().system).toEqual(system);
      expect(blank.items.map(({ name }) => name)).toEqual(actor.items.map(({ name }) => name));
    }

    // An update of one field gains no other.
    await gm.actor(CHRISTENG).update({ "system.kaitars": 7 });
    const { operations } = table.writes.findLast(({ operations }) => operations[0].entries[0].system?.kaitars === 7);
    expect(operations[0].entries).toEqual([{ _id: "actorChristeng00", system: { kaitars: 7 } }]);
  });
});

describe("an upgrade that meets trouble", () => {
  test.for([6, 12])("is finished by the next GM, when the first has got no further than write %i", async (count) => {
    const table = await openFight();
    table.fail("refusePlain", { when: () => table.writes.length > count });
    const gm = await upgrade(table);
    expect([formatOf(gm), gm.toasts.at(-1)]).toEqual([1, expect.stringContaining("has stopped")]);
    expectOldFigures(gm);

    const next = await upgrade(await openWorld(await table.savedWorld()));
    expect(formatOf(next)).toBe(2);
    expectOldFigures(next);
    expect(actionsOf(next, bandit(1))).toHaveLength(2);
    await next.api.undo(CARDS.lurkerWound);
    expect(next.hp(lurker(1))).toBe(11);
  });

  test("converts each card once when the GM has two tabs", async () => {
    const table = await openFight();
    const [gm] = await Promise.all([upgrade(table, { latency: 2 }), table.join("Gamemaster")]);
    expectOldFigures(gm);
    await gm.api.undo(CARDS.overruled);
    expect(gm.hp(bandit(1))).toBe(13);
  });

  test("names what it can't convert, leaves it as it was, claims no success, and tries again", async () => {
    const spoil = (world) => {
      named(world.actors, "Bob").system.tradition = "shamanism";
      Object.values(named(world.scenes, "Underworld").tokens[0].delta.system.running)[0].source = "psychic";
      delete cardIn(world, "murk").system.facts.plan;
    };
    const spoilt = fixture("format-1-fight");
    spoil(spoilt);
    const table = await openFight(spoil);
    const gm = await upgrade(table);
    expect(gm.toasts.join()).not.toContain("has been upgraded");
    expect(gm.toasts.at(-1)).toMatch(new RegExp(`Lurker 1 in Underworld, Lurker, .*${CARDS.murk}.*Bob`));
    const saved = await table.savedWorld();
    for (const name of ["Bob", "Lurker"]) expect(named(saved.actors, name)).toEqual(named(spoilt.actors, name));
    expect(named(saved.scenes, "Underworld").tokens[0]).toEqual(named(spoilt.scenes, "Underworld").tokens[0]);
    expect(cardIn(saved, "murk")).toEqual(cardIn(spoilt, "murk"));
    await gm.api.damage(1, { targets: [lurker(1)], general: true });
    await confirm(gm, gm.lastMessage.id);
    expect(gm.hp(lurker(1))).toBe(6);
    expect(table.errors.splice(0).join()).toMatch(/shamanism[^]*psychic/);

    const mended = await table.savedWorld();
    named(mended.actors, "Bob").system.tradition = "rune";
    Object.values(named(mended.scenes, "Underworld").tokens[0].delta.system.running)[0].source = "temple";
    mended.messages = mended.messages.filter(({ _id }) => _id !== CARDS.murk);
    const next = await upgrade(await openWorld(mended));
    expect(next.toasts.at(-1)).toContain("has been upgraded");
    expect(figuresOf(next, lurker(1))).toMatchObject({ hp: 6, spells: ["Bark"] });
    expect(figuresOf(next, BOB)).toMatchObject({ statuses: ["held"], spells: ["Wall of Fire"] });
  });
});

describe("format 1 outside the world's own documents", () => {
  test("a locked compendium of the world's is converted, and locked again", async () => {
    const table = await openFight((world) => {
      world.packs = [
        { _id: "retired", name: "retired", label: "Retired", type: "Actor", documents: [oldActor("Christeng")] },
      ];
      const value = JSON.stringify({ "world.retired": { locked: true } });
      world.settings.push({ _id: "settingPacks0000", key: "core.compendiumConfiguration", value });
    });
    const gm = await upgrade(table);
    const pack = gm.game.packs.get("world.retired");
    expect(pack.locked).toBe(true);
    expect((await table.savedWorld()).packs[0].documents[0].system.wounds).toBeNull();
    const copy = await gm.game.actors.importFromCompendium(pack, "actorChristeng00");
    expect(figuresOf(gm, copy.uuid)).toMatchObject({ hp: 11, mp: 9 });
  });

  test("an old actor, or an old scene, that is brought into a new world keeps its wounds and spells", async () => {
    const gm = await joinAsGamemaster();
    const created = await gm.Actor.create(oldActor("Bob"));
    expect(figuresOf(gm, created.uuid)).toMatchObject({ mp: 11, spells: ["Wall of Fire"], statuses: [] });
    await gm.actor(BOB).importFromJSON(JSON.stringify(oldActor("Christeng")));
    expect(figuresOf(gm, BOB)).toMatchObject({ hp: 11, mp: 9 });
    expect(gm.actor(BOB).toObject().system.wounds).toBeNull();
    await gm.actor(BOB).update({ "system.kaitars": 7 });
    expect(gm.hp(BOB)).toBe(11);

    await gm.Actor.create(
      { ...oldActor("Lurker"), system: { characteristics: { con: 14, siz: 14 } } },
      { keepId: true },
    );
    await gm.Scene.create(named(fixture("format-1-fight").scenes, "Underworld"), { keepId: true });
    await expect.poll(() => gm.actor(lurker(1)).toObject().system.wounds).toBeNull();
    expect(figuresOf(gm, lurker(1))).toMatchObject({ hp: 14 - 4, spells: ["Bark"] });
  });
});

test("lands the damage of a round that the old release had posted and not settled, and prices the old equipment", async () => {
  const table = await openFight((world) => {
    const { system } = cardIn(world, "round");
    const acid = { kind: "damage", name: "Acid", blows: [{ damage: 2, location: "" }], ignoresArmor: true, nature: "" };
    system.facts.rows = [{ who: { actor: BOB, name: "Bob" }, tolls: [{ kind: "bleeding", damage: 1 }, acid] }];
    Object.assign(system, { ledger: {}, settled: false });
  });
  const gm = await upgrade(table);
  await expect.poll(() => gm.hp(BOB)).toBe(SHOWN.actors[BOB].hp - 3);
  await gm.api.undo(CARDS.round);
  expect(gm.hp(BOB)).toBe(SHOWN.actors[BOB].hp);

  const [listed] = await gm.game.packs.get("temples-and-runes.equipment").getDocuments({ name: "Broadsword" });
  expect(listed.system.price).toBeGreaterThan(0);
  expect(gm.item(SOLDIER, "Broadsword").system.price).toBe(listed.system.price);
  expect(gm.actor(LURKER).system.species).toBe("");
});

test("an old spell named Бой gives up the key бои, in the world, in its compendiums, on its caster and on one who is imported later", async () => {
  const spell = { _id: "spellOldCyrillic", name: "Бой", type: "spell", system: { key: "бои" } };
  const table = await openFight((world) => {
    world.items.push(spell);
    named(world.actors, "Christeng").items.push(spell);
    const lesson = {
      kind: "spell",
      name: "Бой",
      subject: "бои",
      item: spell,
      goal: 50,
      hours: 10,
      order: 1,
      runes: [],
    };
    named(world.actors, "Hekkel").system.projects = { lesson };
    const caster = { ...oldActor("Bob"), items: [spell] };
    world.packs = [
      { _id: "spells", name: "spells", label: "Spells", type: "Item", documents: [spell] },
      { _id: "casters", name: "casters", label: "Casters", type: "Actor", documents: [caster] },
    ];
    const value = JSON.stringify({ "world.spells": { locked: true } });
    world.settings.push({ _id: "settingPacks0000", key: "core.compendiumConfiguration", value });
  });
  const gm = await upgrade(table);
  const [spells, casters] = (await table.savedWorld()).packs.map(({ documents }) => documents[0]);
  expect([spells, casters.items[0]].map(({ system }) => system.key.normalize())).toEqual(["бой", "бой"]);
  const { subject, item } = gm.actor(SOLDIER).system.projects.lesson;
  expect([subject, item.system.key].map((key) => key.normalize())).toEqual(["бой", "бой"]);
  expect(gm.game.packs.get("world.spells").locked).toBe(true);
  const late = await gm.Actor.create({ ...oldActor("Christeng"), _id: null, items: [spell] });
  const keys = [gm.game, gm.actor(CHRISTENG), late].map(({ items }) => items.getName("Бой").system.key.normalize());
  expect(keys).toEqual(["бой", "бой", "бой"]);
});
