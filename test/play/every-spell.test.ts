import { expect, it } from "vitest";
import { RUNE_SPELLS } from "../../src/content/rune-spells.ts";
import templeSpells from "../../src/content/packs/temple-spells.ts";
import { RUNE_PROMISES, TEMPLE_PROMISES } from "../content/spell-promises.ts";
import { FOLK, openYard, worldOf } from "./support/spell-yard.ts";
import { CHRISTENG, YARD } from "./support/table.ts";

/** What a spell does once, which its ending doesn't take back. */
const SCARS = ["hp", "mp", "x", "y", "armed", "poison", "conditions", "icons", "speed"];

const EFFECTS_OF_WOUNDS = ["bleeding", "maimed", "incapacitated", "unconscious"];

/** The patient is hurt, under a spell of one point, and has whatever else the spell is to cure. */
async function preparePatient({ gm, table }, promised) {
  const patient = gm.actor(FOLK.patient);
  const { afflict } = gm.src("play/actor/conditions.ts");
  const armor = { name: "Skin", source: "temple", points: 1, endsAt: null, effects: [{ kind: "armor", amount: 1 }] };
  const key = gm.foundry.utils.randomID();
  const changes = [
    ...gm.src("play/actor/harm.ts").harm(patient, key, { damage: 4, location: "chest", ignoresArmor: true }).changes,
    { path: `running.${key}`, set: armor },
    ...(promised.loses ?? []).map((condition) => afflict(key, condition, { subject: "str", strength: 1 })),
    ...(promised.poison ? [afflict(key, "poisoned", { strength: 20, seconds: 900 })] : []),
  ];
  await gm
    .src("play/actor/records.ts")
    .postRecord({ title: { code: "instant" }, rows: [{ who: { actor: patient.uuid, name: "" }, notes: [], changes }] });
  await table.idle();
}

function expectPromise(gm, [before, after], card, { name, who, promised }) {
  const { has = [], loses = [], asks, summons = [], summonedHp, summonedPow, summonedSiz, ...rest } = promised;
  const figures = { "self.mp": 0, ...rest };
  const facts = card.system.facts;
  const seen = Object.keys(figures).map((path) => {
    const [figure, whose = who] = path.split(".").reverse();
    const [was, now] = [before[whose][figure], after[whose][figure]];
    const paid = whose === "self" && figure === "mp" ? facts.plan.cost : 0;
    return [path, figures[path] === "doubled" && was > 0 && now === 2 * was ? "doubled" : now - was + paid];
  });
  expect.soft(Object.fromEntries(seen), name).toEqual(figures);
  const only = (first, second) =>
    (first?.conditions ?? []).filter((id) => !second.conditions.includes(id) && !EFFECTS_OF_WOUNDS.includes(id));
  expect.soft([only(after[who], before[who]), only(before[who], after[who])], name).toEqual([has.toSorted(), loses]);
  const arrivals = after.tokens
    .filter((id) => !before.tokens.includes(id))
    .map((id) => gm.fromUuidSync(`${YARD}.Token.${id}`).actor);
  expect
    .soft(
      arrivals.map((actor) => actor.name),
      name,
    )
    .toEqual(summons);
  if (summonedHp) expect.soft(arrivals[0]?.system.hitPoints.value, name).toBe(summonedHp);
  if (summonedSiz) expect.soft(arrivals[0]?.system.stats.siz, name).toBe(summonedSiz);
  if (summonedPow) expect.soft(arrivals[0]?.system.stats.pow, name).toBe(summonedPow);
  const { effects = [] } = facts.loose ?? facts.targets[0]?.landing ?? {};
  if (asks !== undefined) expect.soft(effects.find(({ kind }) => kind === "note")?.amount, name).toBe(asks);
}

/** Casts a spell and undoes it. Then casts a lasting one again, and lets it run out. */
async function playOut(yard, spell, choices, who, promised) {
  const { table, gm } = yard;
  const { name } = spell;
  const undoBackTo = async (count) => {
    for (const { id, system } of gm.game.messages.contents.slice(count).reverse())
      if (Object.keys(system.ledger).length > 0 && !system.undone) await gm.api.undo(id);
    await table.idle();
  };
  const atFirst = gm.game.messages.size;
  if (who === "patient") await preparePatient(yard, promised);
  const [before, cards] = [worldOf(gm), gm.game.messages.size];
  const cast = async () => {
    const { id } = await gm.api.cast(spell.uuid, { ...choices, targets: FOLK[who] ? [FOLK[who]] : [] });
    await table.idle();
    return gm.game.messages.get(id);
  };
  const writes = table.writes.length;
  const card = await cast();
  if (!promised.summons) expect.soft(table.writes.length - writes, `${name}: writes`).toBe(2);
  expectPromise(gm, [before, worldOf(gm)], card, { name, who, promised });
  await undoBackTo(cards);
  expect.soft(worldOf(gm), `${name}, undone`).toEqual(before);

  const { durationSeconds = 0 } = card.system.facts.plan;
  if (durationSeconds > 0) {
    const undone = gm.game.messages.size;
    await cast();
    await gm.game.time.advance(durationSeconds);
    await table.idle();
    const healed = (world) =>
      Object.keys(FOLK).map((each) => ({ ...world[each], ...Object.fromEntries(SCARS.map((id) => [id, 0])) }));
    const ended = worldOf(gm);
    expect.soft([healed(ended), ended.tokens], `${name}, run out`).toEqual([healed(before), before.tokens]);
    await undoBackTo(undone);
    await gm.actor(CHRISTENG).update({ "system.magicPoints.value": 40 });
    await gm.actor(FOLK.friend).update({ "system.magicPoints.value": 10 });
  }
  if (who === "patient") await undoBackTo(atFirst);
  // The table saves its whole world at each write, so a long chat would slow the test.
  await gm.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id));
}

it("has a promise for every shipped spell", () => {
  expect(Object.keys(TEMPLE_PROMISES).sort()).toEqual(templeSpells.map(({ name }) => name).sort());
  expect(Object.keys(RUNE_PROMISES).sort()).toEqual(RUNE_SPELLS.map(({ name }) => name).sort());
});

it("casts every temple spell, sees what it promises, undoes it and lets it run out", { timeout: 120_000 }, async () => {
  const yard = await openYard();
  await yard.gm.item(FOLK.foe, "Short spear").update({ "system.material": "steel" });
  for (const [name, [intensity, who, promised]] of Object.entries(TEMPLE_PROMISES)) {
    const spell = await yard.gm.give(CHRISTENG, "temple-spells", name, { skill: 90 });
    const range = spell.system.reach === "meters" && who !== "self" ? { range: who === "patient" ? 15 : 7 } : {};
    await playOut(yard, spell, { intensity, ...range }, who, promised);
    await spell.delete();
  }
});

it("casts every rune spell, sees what it promises, undoes it and lets it run out", { timeout: 120_000 }, async () => {
  const yard = await openYard();
  const runes = await yard.gm.game.packs.get("temples-and-runes.runes").getDocuments();
  const held = runes
    .map((rune) => rune.toObject())
    .map((rune) => ({ ...rune, folder: null, system: { ...rune.system, level: 9, skill: 90 } }));
  await yard.gm.actor(CHRISTENG).createEmbeddedDocuments("Item", held);
  const { knownSpell, situationOf } = yard.gm.src("play/magic/prepare-cast.ts");
  for (const [name, [points, who, promised]] of Object.entries(RUNE_PROMISES)) {
    const spell = await yard.gm.give(CHRISTENG, "rune-spells", name);
    const known = knownSpell(spell);
    const choices = known.spellType.opening(spell, known.caster, situationOf(known, []));
    for (const [rune, effect] of Object.entries(points)) choices[rune] = { ...choices[rune], effect };
    await playOut(yard, spell, { choices }, who, promised);
    await spell.delete();
  }
});
