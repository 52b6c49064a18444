import { CHARACTERISTIC_LIMIT, totalHitPoints, type Characteristic } from "../core/characteristics.ts";
import { slug } from "../core/slug.ts";
import { titleAbove, titleBefore, type BlockTitle } from "./block-title.ts";
import { isDivider, isMailHeader, oneLine, readLines } from "./lines.ts";
import { inLineOrder, PASTE_LIMIT, skip, type Skipped } from "./skipped.ts";
import { readSkills, type ParsedSkill } from "./skill-list.ts";
import { readFigures, withoutFigures, type Figures } from "./stat-figures.ts";
import { findStatRuns, LEAST_STATS, type StatRun } from "./stat-runs.ts";
import { readStatValues } from "./stat-values.ts";
import { readWeaponTable, type ParsedWeapon } from "./weapon-table.ts";

export interface ParsedActor extends Figures {
  name: string;
  epithet: string;
  /** Those that are printed: an animal has no INT or APP. */
  characteristics: Partial<Record<Characteristic, number>>;
  /** As printed, or else from CON and SIZ. */
  hitPoints: number;
  armorPoints: number;
  weapons: ParsedWeapon[];
  skills: ParsedSkill[];
  /** The whole block as it was pasted, so that no remark is lost. */
  text: string;
}

/** A stat block, from the start of its title to the start of the next one. */
interface Block {
  run: StatRun;
  title: BlockTitle | null;
  start: number;
}

type Report = (code: Skipped["code"], text: string, detail?: string) => void;

const EXPECTED: Characteristic[] = ["str", "con", "siz", "pow", "dex"];

/** Reads any number of stat blocks, laid out as a bestiary's table or as a scenario's one-liner. */
export function parseStatBlocks(pasted: string): { actors: ParsedActor[]; skipped: Skipped[] } {
  if (pasted.length > PASTE_LIMIT) return { actors: [], skipped: [skip("tooLarge", 1, pasted)] };
  const skipped: Skipped[] = [];
  const text = withoutMail(pasted, skipped);
  const blocks = findBlocks(text);
  const lineAt = lineCounter(text);
  for (const { 0: passage, index } of text.slice(0, blocks[0]?.start).matchAll(/\S.*(?:\n.+)*/g)) {
    skipped.push(skip("notAStatBlock", lineAt(index), passage));
  }
  const actors = new Map<string, ParsedActor>();
  for (const [at, block] of blocks.entries()) {
    const line = lineAt(block.start);
    const report: Report = (code, excerpt, detail) => skipped.push(skip(code, line, excerpt, detail));
    const actor = readBlock(text, block, blocks[at + 1]?.start ?? text.length, report);
    if (!actor) continue;
    const key = actorKey(actor);
    if (actors.has(key)) report("duplicate", actor.name);
    else actors.set(key, actor);
    if (at === blocks.length - 1 && endsMidway(actor, block.run)) report("cutOff", actor.name);
  }
  return { actors: [...actors.values()], skipped: inLineOrder(skipped) };
}

/** What makes two stat blocks the same creature's. */
export function actorKey({ name, epithet }: Pick<ParsedActor, "name" | "epithet">): string {
  return slug(name + epithet);
}

/** The text with its mail headers blanked, so that every line keeps its number. */
function withoutMail(pasted: string, skipped: Skipped[]): string {
  let inMail = false;
  const rows = readLines(pasted).map((line) => {
    const mail = isMailHeader(line) || (inMail && line.indent > 0);
    if (mail && !inMail) skipped.push(skip("mailHeader", line.number, line.text));
    inMail = mail;
    return mail || isDivider(line) ? "" : " ".repeat(Math.min(line.indent, 10)) + line.text;
  });
  return rows.join("\n").trimEnd();
}

function findBlocks(text: string): Block[] {
  return findStatRuns(text).map((run, at, runs) => {
    const from = runs[at - 1]?.end ?? 0;
    const before = text.slice(from, run.start);
    const title = run.table ? titleAbove(before) : titleBefore(before, at > 0);
    return { run, title, start: title ? from + title.start : run.start };
  });
}

/** Gives the line of each position, asked for in rising order. */
function lineCounter(text: string): (position: number) => number {
  let line = 1;
  let counted = 0;
  return (position) => {
    for (; counted < position; counted++) if (text[counted] === "\n") line++;
    return line;
  };
}

function readBlock(text: string, { run, title, start }: Block, end: number, report: Report): ParsedActor | null {
  const whole = text.slice(start, end).trim();
  if (run.marks.length < LEAST_STATS || !title) {
    report(run.marks.length < LEAST_STATS ? "tooFewStats" : "noName", whole);
    return null;
  }
  const { characteristics, beside, end: statsEnd } = readStatValues(text, run, end);
  const { weapons, unread, collapsed, above, below } = readWeaponTable(text.slice(statsEnd, end));
  const paragraphs = `${above}\n\n${below}`.split(run.table ? /\n\n|\n(?= |skills\b)/i : /\n\n/).map(oneLine);
  const figures = readFigures([beside, ...paragraphs].join("\n,"));
  const { con, siz } = characteristics;
  const hitPoints = figures.hitPoints ?? totalHitPoints(con ?? siz ?? 1, siz ?? con ?? 1);
  const numbers = Object.values({ ...characteristics, ...figures });
  if (numbers.some((number) => typeof number === "number" && number > CHARACTERISTIC_LIMIT)) {
    report("badNumber", title.name, String(CHARACTERISTIC_LIMIT));
    return null;
  }
  const missing = EXPECTED.filter((stat) => characteristics[stat] === undefined);
  if (missing.length > 0) report("missingStats", title.name, missing.join(", ").toUpperCase());
  if (collapsed) report("collapsedTable", title.name);
  for (const row of unread) report("badWeapon", row);
  const skills = [...beside.split("\n"), ...paragraphs].flatMap((paragraph) => readSkills(withoutFigures(paragraph)));
  const { name, epithet } = title;
  const armorPoints = figures.armorPoints ?? 0;
  return { name, epithet, characteristics, ...figures, hitPoints, armorPoints, weapons, skills, text: whole };
}

/** A table may end on a figure. A one-liner ends on a full stop, or on a figure with its unit. */
function endsMidway({ text, weapons }: ParsedActor, { table }: StatRun): boolean {
  const ending = text.slice(-12);
  if (/[.!?)]$/.test(ending)) return false;
  if (!table) return !/(?:%|\b(?:[HFMA]P|\d*pts?)|d\d+|[a-z]{2}:? ?\d\d)$/i.test(ending);
  const last = weapons.at(-1);
  return !last || !(last.damage || last.note) || !text.slice(text.lastIndexOf("\n") + 1).includes(last.name);
}
