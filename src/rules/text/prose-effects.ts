import { parseAmount, spellEffect, type SpellEffect } from "../effects/spell-effect.ts";
import type { Passage } from "./entry-body.ts";

const DICE = /\b\d{1,2}d(?:\d{1,3}|\(intensity\))(?:[+-]\d{1,3}\b)?/gi;
const PER_INTENSITY = /\b(?:each|per|every) (?:(\d{1,2}) )?(?:(?:point|level)s? of )?intensit(?:y|ies)\b/i;
const EACH_ROUND = /\b(?:each|per|every|a) (?:melee )?round\b/i;
const HARM = /^ (?:points? (?:of )?)?(?:\w+ )?damage\b/i;
const HARMS = /\b(?:takes?|suffers?|does|deals?|inflicts?|causes?) $/i;
const HEALS = /\b(?:heals?|cures?|restores?) $/i;
const WOUNDS = /^ (?:(?:points? of )?damage|hit points?|HP)\b/i;
const CONDITIONAL =
  /\b(?:if(?! overcome)|when(?:ever)?|unless|until|only|undead|demons?|weapons?|extra|more|instead|not)\b/i;

const NAMED_STAT =
  /\b(?:overcomes?|[Rr]esist(?:s|ed)? (?:with|by|using)) (?:the |his |her |its |their )?(?:\w+'s? )?(STR|CON|SIZ|INT|DEX|APP)\b/;

/** The characteristic that a target resists with, where the text speaks of resisting. */
export function resistanceIn(text: string): string {
  if (/\bno (?:\w+ )?resistance\b|\b(?:cannot|can't|may not) (?:be )?resist/i.test(text)) return "";
  if (!/\bovercom(?:es?|ing)\b|\bresist(?:s|ed)?\b|\bresistance roll/i.test(text)) return "";
  const stat = NAMED_STAT.exec(text)?.[1];
  return stat?.toLowerCase() ?? "pow";
}

/** Each rung holds from its Intensity up to the next one's. */
export function ladderEffects(ladder: { intensity: number; text: string }[]): SpellEffect[] {
  return ladder.map(({ intensity, text }, at) => {
    const next = ladder[at + 1]?.intensity ?? 0;
    return spellEffect({ kind: "note", text, from: Math.max(1, intensity), upTo: next > intensity ? next - 1 : null });
  });
}

/**
 * Automates an entry only where it has one roll, which plainly hurts or heals its target. A roll with strings
 * attached becomes a note, which the card rolls and the GM applies. Several rolls are left to the GM.
 */
export function proseEffects(passages: Passage[], harmsTarget: boolean): SpellEffect[] {
  const text = passages.map((passage) => (passage.intensity === null ? passage.text : "")).join(" ");
  const [roll, another] = text.matchAll(DICE);
  if (!roll || another) return [];
  const end = roll.index + roll[0].length;
  const before = text.slice(Math.max(0, roll.index - 200), roll.index).replace(/^.*[.!?;] /, "");
  const after = text.slice(end, end + 200).replace(/[.!?;](?: .*)?$/, "");
  const sentence = before + roll[0] + after;
  const amount = roll[0].toLowerCase().replace("(intensity)", "N");
  if (!parseAmount(amount, 1)) return [];
  const step = PER_INTENSITY.exec(sentence);
  const scaling = { amount, per: step && !amount.includes("N") ? Number(step[1] ?? 1) : 0 };
  const plain = !CONDITIONAL.test(sentence);
  const ongoing = EACH_ROUND.test(sentence);
  if (plain && !ongoing && HEALS.test(before) && WOUNDS.test(after))
    return [spellEffect({ kind: "healing", ...scaling })];
  if (plain && harmsTarget && HARMS.test(before) && HARM.test(after)) {
    return [spellEffect({ kind: ongoing ? "ongoingDamage" : "damage", ...scaling })];
  }
  return [spellEffect({ kind: "note", text: sentence.trim(), ...scaling })];
}

export function hasRoll(passages: Passage[]): boolean {
  return passages.some(({ intensity, text }) => intensity === null && text.search(DICE) >= 0);
}
