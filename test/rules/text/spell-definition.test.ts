import { describe, expect, it } from "vitest";
import { PETERSEN_SPELLS } from "../../../src/content/temple-spells/petersen.ts";
import { parseSpellList } from "../../../src/rules/text/index.ts";
import { pastedDefinition } from "../../../src/rules/text/spell-definition.ts";

const packed = (name) => PETERSEN_SPELLS.find((spell) => spell.name === name).system;
const pasted = (text) => parseSpellList(text).spells[0];

describe("a paste over a spell that is known by its facts", () => {
  const entry = pastedDefinition(pasted("DOOMKILL instant\nWords made up for this test."), packed("Doomkill"));

  it("adds its text and keeps the facts that it doesn't state", () => {
    expect(entry).toMatchObject({
      origin: "petersen",
      basicCost: 6,
      list: "common",
      temples: ["hnalla", "karakan", "vimuhla"],
      description: "<p>Words made up for this test.</p>",
    });
  });

  it("isn't given to a temple just for standing under its heading", () => {
    const spell = pastedDefinition(pasted("AVANTHE\n\nDOOMKILL (6)\nMade-up words."), packed("Doomkill"));
    expect(spell).toMatchObject({ temples: ["hnalla", "karakan", "vimuhla"], instant: true });
  });

  it("changes nothing with an index row that agrees", () => {
    expect(pastedDefinition(pasted("Doomkill (6)\tHnalla, Karakan, Vimuhla"), packed("Doomkill"))).toEqual(
      packed("Doomkill"),
    );
  });

  it("doesn't let a later index row, or an entry cut off at its header, undo an entry", () => {
    expect(pastedDefinition(pasted("Doomkill (9)\tHnalla, Wuru"), packed("Doomkill"), entry)).toEqual(entry);
    expect(pastedDefinition(pasted("DOOMKILL (6)"), packed("Doomkill"), entry)).toEqual(entry);
  });

  it("keeps confirmed figures over a reading of the prose", () => {
    const { effects } = pastedDefinition(pasted("ALLEVIATION touch\nIt does 9d9 damage."), packed("Alleviation"));
    expect(effects).toMatchObject([{ kind: "note", amount: "1d6" }]);
  });
});
