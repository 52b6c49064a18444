import { describe, expect, it } from "vitest";
import { parseStatBlocks, PASTE_LIMIT } from "../../../src/rules/text/index.ts";
import { collapse, MISHAPS, sample } from "./mishaps.ts";

const BLOCKS = sample("stat-blocks");
const { actors, skipped } = parseStatBlocks(BLOCKS);
const [heron, bravo, netmender] = actors;
const figures = (text) => parseStatBlocks(text).actors.map((actor) => ({ ...actor, text: "" }));
const codes = (text) => parseStatBlocks(text).skipped.map(({ code }) => code);
const STATS = "STR 10 CON 10 SIZ 10 INT 10 POW 10 DEX 10";

describe("pasted stat blocks", () => {
  it("finds each creature, in either layout", () => {
    expect(actors.map(({ name }) => name)).toEqual(["Mud Heron", "Ferry Bravo", "Old Netmender"]);
    expect(heron.epithet).toBe("The Toll Keeper");
  });

  it("names every line and part of a line that it didn't use, and each guess", () => {
    expect(skipped.map(({ code, text }) => `${code}: ${text.slice(0, 14)}`)).toEqual([
      "keptInNotes: It stands in f",
      "keptInNotes: grip is prover",
      "keptInNotes: 90 flying",
      "keptInNotes: per 3m height",
      "damageInWords: Wing Buffet 7 ",
      "automatic: Swallow 10 Aut",
      "keptInNotes: COMBAT NOTES: ",
      "keptInNotes: (he is tougher",
    ]);
  });

  it("takes a table's averages, rounding a range's midpoint up and passing over remarks", () => {
    expect(heron.characteristics).toEqual({ str: 15, con: 11, siz: 21, pow: 6, dex: 19 });
  });

  it("reads the figures beside the table, and an armour sum's total", () => {
    expect(heron).toMatchObject({ hitPoints: 17, armorPoints: 4, move: 25 });
  });

  it("reads a weapon table, with its automatic attack and its prose", () => {
    expect(heron.weapons).toMatchObject([
      { name: "Long Beak", attack: 55, damage: "1d8+1d6", parry: 35, armorPoints: 7, strikeRank: "4" },
      { name: "Wing Buffet", attack: 5, damage: "", parry: null, note: "knocks flat, see notes" },
      { name: "Swallow", attack: 100, damage: "2d4", note: "Auto" },
    ]);
  });

  it("keeps the prose and the notes with their own creature", () => {
    expect(heron.text).toMatch(/^MUD HERON[^]*stands in fords[^]*knocked flat\.$/);
  });

  it("keeps printed hit points that disagree with the formula, and works out those not printed", () => {
    expect(bravo).toMatchObject({ hitPoints: 14, fatiguePoints: 15, armorPoints: 2, damageModifier: "+1d4" });
    expect(netmender).toMatchObject({ hitPoints: 10, armorPoints: 0, damageModifier: null });
  });

  it("tells the system's skills from the others, in any case and across a line break", () => {
    expect([...bravo.skills, ...netmender.skills].map(({ name, id, value }) => `${name} ${id} ${value}`)).toEqual([
      "Dodge dodge 35",
      "Short Spear null 55",
      "Swim swim 80",
      "Haggle Loudly null 65",
      "Knife null 30",
      "First Aid firstAid 60",
    ]);
  });

  it("reads figures with the label first, and a weapon's parry and damage", () => {
    const [actor] = figures(
      `Porter\n${STATS.toLowerCase()}\nHP 12 FP 20, armor 3, club 40%/30% (1d6), has a 50% chance to flee.`,
    );
    expect(actor).toMatchObject({ name: "Porter", hitPoints: 12, fatiguePoints: 20, armorPoints: 3 });
    expect(actor.skills).toEqual([{ name: "Club", id: null, value: 40, parry: 30, damage: "1d6" }]);
  });

  it("reads a double-spaced weapon table, and asks for a look at one with no line breaks", () => {
    expect(figures(BLOCKS.replaceAll("\n", "\n\n"))[0].weapons).toEqual(heron.weapons);
    expect(codes(collapse(BLOCKS))).toContain("collapsedTable");
  });

  it("works out an average that isn't printed", () => {
    const [actor] = figures("EEL\nSTR 3d6\nCON 2d6+6  HP 9\nSIZ 1d4\nINT 2\nPOW 2d6\nDEX 4d6");
    expect(actor.characteristics).toEqual({ str: 11, con: 13, siz: 3, int: 2, pow: 7, dex: 14 });
    expect(actor.hitPoints).toBe(9);
  });

  it.each(Object.entries({ ...MISHAPS, "no line breaks": collapse }))("reads the same with %s", (_, mishap) => {
    expect(figures(mishap(BLOCKS))).toEqual(figures(BLOCKS));
  });

  it.each([
    ["CON  3d6       10-11", "tooFewStats"],
    ["Hit Pts: 17", "missingStats"],
    ["Wing Buffet    7", "badWeapon"],
    ["COMBAT NOTES: swal", "cutOff"],
    ["FERRY BRAVO STR 14", "tooFewStats"],
    ["Short Spear 5", "cutOff"],
  ])("says so when the text stops at “%s”", (end, code) => {
    expect(codes(BLOCKS.slice(0, BLOCKS.indexOf(end) + end.length))).toContain(code);
  });

  it("says why it leaves out prose, a nameless block, a second copy and a number past belief", () => {
    expect(codes("Nothing to see here.")).toEqual(["notAStatBlock"]);
    expect(codes(`${STATS}.`)).toEqual(["noName"]);
    expect(codes(`Twin ${STATS}.\nTwin ${STATS}.`)).toEqual(["duplicate"]);
    expect(codes(`Giant ${STATS}. 40000 HP.`)).toEqual(["badNumber"]);
  });

  it("refuses more than 2 MB", () => {
    expect(parseStatBlocks(BLOCKS.padEnd(PASTE_LIMIT + 1))).toMatchObject({
      actors: [],
      skipped: [{ code: "tooLarge" }],
    });
  });
});

describe("a scenario's stat blocks", () => {
  const text = sample("scenario");
  const {
    actors: [warden, adder, ghost],
    skipped,
  } = parseStatBlocks(text);

  it("reads a column of characteristics with figures and hit locations beside it", () => {
    expect(warden).toMatchObject({ name: "Warden of the Sluice", hitPoints: 13, armorPoints: 2, move: 30 });
    expect(warden.characteristics).toEqual({ str: 14, con: 13, siz: 12, int: 15, pow: 14, dex: 11, app: 9 });
    expect(warden.locations[4]).toEqual({
      name: "R Arm",
      melee: { from: 13, to: 15 },
      missile: { from: 16, to: 17 },
      armorPoints: 3,
      hitPoints: 4,
    });
  });

  it("reads a shield that only parries, and a list of skills with no percent signs", () => {
    expect(warden.weapons[1]).toMatchObject({ name: "Large Shield", attack: null, parry: 55, armorPoints: 16 });
    expect(warden.skills.map(({ id, value }) => [id, value])).toEqual([
      ["scan", 50],
      ["swim", 65],
    ]);
  });

  it("lists its spells, and keeps spirit magic as notes", () => {
    expect(warden.spells).toEqual([
      { name: "Doomkill", value: 55 },
      { name: "Sluice Song", value: 40 },
    ]);
    expect(skipped.filter(({ code }) => code === "otherMagic").map(({ line }) => line)).toEqual([15, 16]);
  });

  it("reads fatigue points that are printed less a load as the whole figure, and says so", () => {
    const { actors, skipped } = parseStatBlocks(
      "ORSU STR 15 CON 14 SIZ 16 POW 12 DEX 13. Fatigue 29-18=11, Dodge 25%.",
    );
    expect(actors[0].fatiguePoints).toBe(29);
    expect(skipped).toContainEqual({ code: "formula", line: 1, text: "Fatigue 29-18", detail: "29" });
  });

  it("reads a weapon whose damage and strike rank come before its chance, and a language", () => {
    const { actors } = parseStatBlocks(
      "GRUSK STR 9 CON 10 SIZ 8 POW 7 DEX 14\nLight Mace (1D6+2) SR 7 35% Parry 30% (20)\nSling (1D8) SR 2 40%\nRead Sunúz 20%\n",
    );
    expect(actors[0].skills).toEqual([
      { name: "Light Mace", id: null, value: 35, parry: 30, damage: "1d6+2" },
      { name: "Sling", id: null, value: 40, parry: null, damage: "1d8" },
      { name: "Read Sunúz", id: "read-sunuz", value: 20, parry: null, damage: "" },
    ]);
  });

  it("makes a ghost of two characteristics, and leaves its skill out of the creature above", () => {
    expect(ghost).toMatchObject({ name: "Tomb Ghost", skills: [{ name: "Spirit Combat", value: 70 }] });
    expect(adder.skills.map(({ name }) => name)).toEqual(["Bite"]);
  });

  it("gives nobody the skills of a band that has no characteristics", () => {
    const { actors, skipped } = parseStatBlocks(`CHIEF ${STATS}. Club 40%.\n\nPORTERS are much the same.\nSling 30%.`);
    expect(actors[0].skills).toHaveLength(1);
    expect(skipped.map(({ code, line }) => `${code} ${line}`)).toEqual(["notAStatBlock 3", "notAStatBlock 4"]);
  });

  it.each([
    ["Bite 45% plus venom of POT 12.", [["Bite", 12, false]]],
    ["Claw 30%, Sting 45%. The sting injects a slow poison of POT equal to its CON.", [["Sting", 13, true]]],
    ["Claw 30%, Bite 45% (venomous).", [["Bite", 7, false]]],
    ["Bite 45%. It is immune to poison of POT 20.", []],
  ])("reads the venom in “%s”", (words, venoms) => {
    const [actor] = figures(`ASP STR 4 CON 13 SIZ 3 POW 7 DEX 16. ${words}`);
    expect(actor.venoms.map(({ weapon, potency, slow }) => [weapon, potency, slow])).toEqual(venoms);
  });

  it("takes the middle of every range and formula, and says so", () => {
    const {
      actors: [eel],
      skipped,
    } = parseStatBlocks(
      "LONG EEL\ncharacteristic average\nSTR 3d6 per metre 20-60  Armor 1+2 per d6 damage bonus\nCON 3d6 10-11\n" +
        "SIZ 2d6 to 8d6\nPOW 2d6 7\nDEX 2d6 7\n\nWeapon SR Attk% Damage\nCrush 8 60 2d6 to 8d6\n",
    );
    // STR 40 and SIZ 18 give a damage modifier of 3d6.
    expect(eel).toMatchObject({ characteristics: { str: 40, siz: 18 }, armorPoints: 7, weapons: [{ damage: "5d6" }] });
    const guesses = skipped.filter(({ detail }) => detail).map(({ code, detail }) => `${code} ${detail}`);
    expect(guesses).toEqual(["midpoint 40", "formula 7", "averageOfDice 18", "midpoint 5d6"]);
  });

  it("follows the order of a weapon table's own columns, in a table drawn with bars", () => {
    const [{ weapons }] = figures(
      `Porter ${STATS}.\n| Weapon | % | Damage | SR | Pts |\n|---|---|---|---|---|\n| Club | 45% | 1D6 | 7 | 4 |\n`,
    );
    expect(weapons).toMatchObject([{ name: "Club", attack: 45, damage: "1d6", strikeRank: "7", armorPoints: 4 }]);
  });

  it("doesn't take a figure out of a sentence", () => {
    expect(figures(`Troll ${STATS}. It heals 3 HP a round.`)[0].hitPoints).toBe(10);
  });

  it("keeps two guards who differ", () => {
    expect(figures(`GUARD ${STATS}. Club 40%.\nGUARD ${STATS}. Sling 30%.`)).toHaveLength(2);
  });

  it.each(Object.entries(MISHAPS))("reads the same with %s", (_, mishap) => {
    expect(figures(mishap(text))).toEqual(figures(text));
  });
});

describe("a table with a row for each NPC", () => {
  const ROWS = [
    [
      "Name",
      "STR",
      "CON",
      "SIZ",
      "INT",
      "POW",
      "DEX",
      "Hit Pts",
      "AP",
      "Dodge",
      "Age",
      "Weapon",
      "Attack",
      "Damage",
      "Parry",
    ],
    ["Guard 1", "14", "12", "13", "10", "9", "11", "15", "3", "25", "31", "Short Spear", "50", "1d8+1", "40"],
    ["Yard Dog", "9", "11", "6", "-", "7", "16", "9", "1", "45%", "4", "Bite", "35%", "1d6", "-"],
  ];
  const joined = (gap) => ROWS.map((row) => row.join(gap)).join("\n");
  const drawn = ROWS.map((row) => `|${row.join("|")}|`).toSpliced(1, 0, "|---|---|");

  it.each([joined("\t"), joined("   "), joined(","), joined(";"), drawn.join("\n")])("is read from %j", (text) => {
    expect(parseStatBlocks(text).actors).toMatchObject([
      {
        name: "Guard 1",
        characteristics: { str: 14, con: 12, siz: 13, int: 10, pow: 9, dex: 11 },
        hitPoints: 15,
        armorPoints: 3,
        skills: [
          { id: "dodge", value: 25 },
          { name: "Short Spear", value: 50, parry: 40, damage: "1d8+1" },
        ],
      },
      {
        name: "Yard Dog",
        characteristics: { str: 9, con: 11, siz: 6, pow: 7, dex: 16 },
        skills: [{ value: 45 }, { name: "Bite", value: 35, parry: null, damage: "1d6" }],
      },
    ]);
  });

  it("leaves out a row with an empty cell, and gives nobody its weapon or the remark below", () => {
    const { actors, skipped } = parseStatBlocks(
      "Name STR CON SIZ POW DEX Skills\nOld Tam 9 9 9 9 9 Scan 40%\nHesh 12 12 12 12 Axe 60%\nAll have Swim 30%.",
    );
    expect(actors).toMatchObject([{ name: "Old Tam", skills: [{ id: "scan" }] }]);
    expect(skipped.map(({ line, code }) => `${line} ${code}`)).toEqual(["3 badRow", "4 notAStatBlock"]);
  });

  it("takes its columns in any order, and passes over a squad's title, a total and a row with no name", () => {
    const { actors, skipped } = parseStatBlocks(
      "Clan,DEX,STR,POW,Name,Weapon,SR,Attack\nRed Sun,１２,9,8,Tam,Axe,7,40\nReserves\n,7,6,5,Oﬃcer,,,\n,1,2,3,,,,\n,20,17,16,Total,,,",
    );
    expect(actors).toMatchObject([
      { name: "Tam", characteristics: { dex: 12, str: 9, pow: 8 }, skills: [{ name: "Axe", value: 40 }] },
      { name: "Officer", characteristics: { dex: 7, str: 6, pow: 5 }, skills: [] },
    ]);
    expect(skipped.filter(({ line }) => line > 4).map(({ code }) => code)).toEqual(
      expect.arrayContaining(["noName", "notAStatBlock"]),
    );
  });

  it("may hold one creature's characteristics, between its name and its skills", () => {
    expect(figures("Old Tam\nSTR CON SIZ POW DEX\n8   9   10  11  12\nScan 40%.")).toEqual(
      figures("Old Tam STR 8 CON 9 SIZ 10 POW 11 DEX 12. Scan 40%."),
    );
  });
});

describe("armour that is given in words", () => {
  it.each([
    ["Armor: head 5, torso 4, limbs 2", 0, "head 5, chest+abdomen 4, arm+leg 2"],
    ["ARM 2pts (5 on the head)", 2, "head 5"],
    ["Armour: chest, abdomen 4; left arm 3; 1 elsewhere", 1, "chest 4, abdomen 4, leftarm 3"],
    ["Armor 6 pts on chest, arms, 3 on legs", 0, "chest 6, arm 6, leg 3"],
    ["Armor: scale on body (6), leather legs (2)", 0, "chest+abdomen 6, leg 2"],
    ["AP head 4 chest 5", 0, "head 4, chest 5"],
    ["4 AP head, 2 AP arms and legs", 0, "head 4, arm 2, leg 2"],
    ["Armor: 6 pts chain and helmet", 6, ""],
    ["Wears 5-point armor on chest and 2 on limbs", 0, "chest 5, arm+leg 2"],
    ["Armor: 4 pts except head (1)", 4, "head 1"],
    ["Armor: head 4, legs 2\nSpear 50%", 0, "head 4, leg 2"],
    ["Armor 2 pts\nTail 35", 2, ""],
    ["Armor: 3 pt hide, with 6 legs and 2 heads", 3, ""],
    ["Armor 3, Head Butt 40%", 3, ""],
    ["Armor 3. Its bite ignores armor and does 2 damage to the head", 3, ""],
  ])("reads %s", (words, elsewhere, parts) => {
    const [actor] = parseStatBlocks(`GUARD ${STATS}. ${words}, 14 HP, Scan 40%.`).actors;
    const read = actor.armorByPart.map(({ side, kinds, points }) => `${side}${kinds.join("+")} ${points}`);
    expect([actor.armorPoints, read.join(", "), actor.hitPoints]).toEqual([elsewhere, parts, 14]);
  });
});
