import { expect, it } from "vitest";
import { standardRecipe } from "../../src/rules/sorcery/recipe.ts";
import { runSpell } from "./support/conditions.ts";
import { BOB, CHRISTENG, joinAsGamemaster, joinWithScreens, raider } from "./support/table.ts";

const spell = (name, system) => ({ name, type: "spell", system: { skill: 60, ...system } });
const STING = spell("Sting", { instant: true, effects: [{ kind: "damage", amount: "1", spread: "body" }] });
const WARD = spell("Hidden Ward", { effects: [{ kind: "armor", amount: "1" }] });
const UNDOING = spell("Undoing", { instant: true, effects: [{ kind: "dispel", amount: "1" }] });

it("keeps the figures of a raider's resistance roll from the players, but not those that the GM types in", async () => {
  const [table, gm, player] = await joinWithScreens("Gamemaster", "Player1");
  const { rollResistance } = gm.src("play/rolls/resistance.ts");
  gm.loadDice([100, 11]);
  const card = await rollResistance(10, 16, { speaker: gm.actor(raider(1)) });
  const typed = await gm.api.resist(10, 16);
  await table.idle();
  expect(await gm.reads(card)).toMatch(/10 against 16 11 Overcome against 20%/);
  expect(await player.reads(card)).toMatch(/11 Overcome/);
  expect(await player.reads(card)).not.toMatch(/10|16|20%/);
  expect(await player.reads(typed)).toContain("10 against 16");
});

it("doesn't announce a spell that the GM writes on a raider's sheet, until the players may observe him", async () => {
  const [table, gm, player] = await joinWithScreens("Gamemaster", "Player1");
  const who = gm.src("play/actor/targets.ts").partyOf(gm.actor(raider(2)));
  const title = { code: "outsideSpell", name: "Protection", points: 4 };
  const card = await gm.src("play/actor/records.ts").postRecord({ title, rows: [{ who, notes: [], changes: [] }] });
  await table.idle();
  expect(await gm.reads(card)).toContain("Protection 4 Raider 2");
  expect(await player.reads(card)).toBeNull();
  await gm.fromUuidSync(raider(2)).baseActor.update({ "ownership.default": 2 });
  await table.idle();
  expect(await player.reads(card)).toContain("Protection 4 Raider 2");
});

it("names a spell on a token's icon only if a player's character has cast it or is under it", async () => {
  const gm = await joinAsGamemaster();
  await runSpell(gm, raider(1), "Hidden", [], 60, { caster: raider(2) });
  await runSpell(gm, raider(2), "Given", [], 60, { caster: CHRISTENG });
  await runSpell(gm, BOB, "Suffered", [], 60, { caster: raider(2) });
  const iconsOn = (uuid) => gm.actor(uuid).effects.map(({ name, img }) => [name, img.split("/").at(-1)]);
  await expect
    .poll(() => [raider(1), raider(2), BOB].flatMap(iconsOn))
    .toEqual([
      ["A lasting effect", "spell.svg"],
      ["Given", "aura.svg"],
      ["Suffered", "aura.svg"],
    ]);
});

it("doesn't name a privately cast spell to the table when it is dismissed or dispelled", async () => {
  const [table, gm, caster, other] = await joinWithScreens("Gamemaster", "Player1", "Player2");
  const [ward, undoing] = [await caster.create(CHRISTENG, WARD), await caster.create(CHRISTENG, UNDOING)];
  const castWard = async () => {
    caster.loadDice([100, 30]);
    await caster.api.cast(ward.uuid, { intensity: 1, targets: [CHRISTENG], mode: "gm" });
    await table.idle();
    return Object.keys(caster.actor(CHRISTENG).system.running)[0];
  };

  const spells = [{ who: { actor: CHRISTENG, name: "Christeng" }, key: await castWard(), name: WARD.name }];
  expect(other.actor(CHRISTENG).effects.map(({ name }) => name)).toEqual(["A lasting effect"]);
  await caster.src("play/magic/ending-spells.ts").dismiss(spells);
  await table.idle();
  expect([await caster.reads(), await other.reads()]).toEqual([expect.stringContaining("Hidden Ward ends."), null]);

  await castWard();
  caster.loadDice([100, 30]);
  await caster.api.cast(undoing.uuid, { intensity: 4, targets: [CHRISTENG] });
  await table.idle();
  expect(await gm.reads()).toContain("Hidden Ward is dispelled.");
  expect(await other.reads()).toContain("A spell is dispelled.");
  expect(await other.reads()).not.toContain("Hidden Ward");
});

it("leaves a private spell's icon unnamed when an Undo brings it back after its card was deleted", async () => {
  const [table, gm, caster, other] = await joinWithScreens("Gamemaster", "Player1", "Player2");
  const ward = await caster.create(CHRISTENG, WARD);
  caster.loadDice([100, 30]);
  const { id } = await caster.api.cast(ward.uuid, { intensity: 1, targets: [CHRISTENG], mode: "gm" });
  await gm.game.messages.get(id).delete();
  const [key] = Object.keys(gm.actor(CHRISTENG).system.running);
  await gm.src("play/magic/ending-spells.ts").dismiss([{ who: { actor: CHRISTENG, name: "" }, key, name: "" }]);
  await gm.api.undo(gm.lastMessage);
  await table.idle();
  expect(other.actor(CHRISTENG).effects.map(({ name }) => name)).toEqual(["A lasting effect"]);
});

it("doesn't tell the players why a raider's cast came to nothing, and tells a player of their own blind one", async () => {
  const [table, gm, player] = await joinWithScreens("Gamemaster", "Player1");
  const { tradition, magicBonus, skills, characteristics } = gm.actor(CHRISTENG).toObject().system;
  await gm
    .actor(raider(1))
    .update({ system: { tradition, magicBonus, skills, characteristics, magicPoints: { value: 10 } } });
  const [theirs, mine] = [await gm.create(raider(1), STING), await gm.create(CHRISTENG, STING)];
  const combat = await gm.Combat.implementation.create({ scene: gm.game.scenes.active.id, active: true });
  const tokens = gm.game.scenes.active.tokens.filter(({ name }) => ["Raider 1", "Christeng"].includes(name));
  await combat.createEmbeddedDocuments(
    "Combatant",
    tokens.map(({ id, actorId, parent }) => ({ tokenId: id, actorId, sceneId: parent.id })),
  );
  await combat.startCombat();
  await table.idle();

  const blind = await player.api.cast(mine.uuid, { intensity: 7, targets: [raider(2)], mode: "blind" });
  expect(await player.reads(blind)).toBe("Christeng: Only the GM sees how this goes.");

  const card = await gm.api.cast(theirs.uuid, { intensity: 7, targets: [CHRISTENG] });
  await gm.actor(raider(1)).update({ "system.magicPoints.value": 3 });
  for (let turn = 0; turn < 6; turn++) await combat.nextTurn().then(table.idle);
  expect(await gm.reads(card)).toMatch(/costs 7.* has 3/);
  expect(await player.reads(card)).toContain("The spell comes to nothing.");
  expect(await player.reads(card)).not.toMatch(/\b3\b/);
});

it("ticks no skill for a party roll that the GMs keep to themselves, until they reveal it", async () => {
  const [table, gm, player] = await joinWithScreens("Gamemaster", "Player1");
  const ticked = () => player.actor(CHRISTENG).system.allSkills.listen.ticked;
  gm.loadDice([100, 1]);
  const card = await gm.api.askParty("listen", { actors: [CHRISTENG], mode: "gm" });
  await table.idle();
  expect(ticked()).toBe(false);
  expect(await gm.reads(card)).toContain("Reveal");
  await card.update({ whisper: [] });
  await table.idle();
  expect(ticked()).toBe(true);
});

it("shows the GM a self-only card that waits for their Confirm, and afterwards only whom it changed", async () => {
  const [table, gm, player, other] = await joinWithScreens("Gamemaster", "Player1", "Player2");
  const card = await player.api.damage(3, { targets: [raider(1)], general: true, mode: "self" });
  await table.idle();
  expect([await gm.reads(card), await other.reads(card)]).toEqual([
    expect.stringMatching(/3 general damage Raider 1 .*Confirm$/),
    null,
  ]);
  await gm.src("play/engine/post.ts").answerAsGm(card.id, "confirm", {});
  await table.idle();
  expect([gm.hp(raider(1)), await gm.reads(card)]).toEqual([10, "Player1: This private roll changed Raider 1. Undo"]);
});

it("tells the GM who strikes a wall, and how hard, before they confirm it", async () => {
  const [table, gm, player] = await joinWithScreens("Gamemaster", "Player1");
  const split = { earth: { effect: 2 }, stasis: { duration: 2 }, mastery: { shape: 2 } };
  const sorcery = { recipe: standardRecipe("wall", "earth"), split, missileControl: 0, house: {} };
  await gm.actor(BOB).update({
    "system.play.running.earth": {
      name: "Wall of Earth",
      source: "rune",
      caster: BOB,
      points: 6,
      endsAt: 720,
      sorcery,
    },
  });
  await table.idle();
  const wall = player.src("play/map/standing-walls.ts").standingWall(player.actor(BOB), "earth");
  await player.src("play/map/wall-commands.ts").strikeWall(wall, 9);
  await table.idle();
  for (const text of [await gm.reads(), await gm.readsTray()])
    expect(text).toMatch(/(Christeng|Player1) strikes the wall for 9\..*Confirm/);
});

it("shows a renamed character's new name on the cards of before", async () => {
  const [table, gm] = await joinWithScreens("Gamemaster");
  const [check, wound] = [await gm.api.check(BOB, "str"), await gm.api.damage(1, { targets: [BOB] })];
  await gm.actor(BOB).update({ name: "Robert" });
  await table.idle();
  expect([await gm.reads(check), await gm.reads(wound)]).toEqual([
    expect.stringMatching(/^Robert:/),
    expect.stringContaining("Robert"),
  ]);
});
