import { planRuneCast } from "../../../src/rules/sorcery/index.ts";

/** `runes({ fire: [2, 60] })`: level 2, at 60%. */
export const runes = (held) =>
  Object.fromEntries(Object.entries(held).map(([rune, [level, skill]]) => [rune, { level, skill }]));

export const BOB = { magicPoints: 12, runes: runes({ fire: [2, 60], movement: [2, 40], mastery: [2, 80] }) };

const HELD =
  "fire moon air water darkness earth man beast spirit mastery magic harmony fertility death stasis movement illusion";

/** Too skilled for overreach or MP to get in the way. */
export const ADEPT = {
  magicPoints: 100,
  pow: 17,
  form: "man",
  missileControl: 57,
  runes: runes(Object.fromEntries(HELD.split(" ").map((rune) => [rune, [20, 80]]))),
};

export const cast = (kind, choices, rest = {}, house = {}) =>
  planRuneCast({ caster: ADEPT, spell: { kind }, choices, ...rest }, house);

export const codes = (notes) => notes.map(({ code }) => code);

/** Gives these results in turn, and checks that each is asked of the right die. */
export function loaded(...rolls) {
  return (faces) => {
    const [expected, result] = rolls.shift() ?? [];
    if (expected !== faces) throw new Error(`Rolled a d${faces} where a d${expected} was next.`);
    return result;
  };
}
