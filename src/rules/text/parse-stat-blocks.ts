import { BlockText } from "./block-text.ts";
import { titleAbove, titleBefore, type BlockTitle, startOfNextName } from "./block-title.ts";
import { isMailHeader, oneLine, readLines, lineFinder } from "./lines.ts";
import { LOCATION_HEADING } from "./location-table.ts";
import { PASTE_LIMIT } from "./paste-limit.ts";
import { type ParsedActor, readStatBlock } from "./read-stat-block.ts";
import { unfoldRosters } from "./roster.ts";
import { inLineOrder, skip, type Skipped, type Reading } from "./skipped.ts";
import { findStatRuns, type StatRun } from "./stat-runs.ts";

/** A stat block, from the start of its title to the start of the next one. */
interface Block {
  run: StatRun;
  title: BlockTitle | null;
  start: number;
}

/** Reads any number of stat blocks: a bestiary's tables, or a scenario's columns, one-liners and rosters. */
export function parseStatBlocks(pasted: string): { actors: ParsedActor[]; readings: Reading[]; skipped: Skipped[] } {
  if (pasted.length > PASTE_LIMIT) return { actors: [], readings: [], skipped: [skip("tooLarge", 1, pasted)] };
  const skipped: Skipped[] = [];
  const { lines, named } = unfoldRosters(withoutMail(pasted, skipped), skipped);
  const text = lines.join("\n").trimEnd();
  const blocks = findBlocks(text);
  const lineAt = lineFinder(text);
  const leaveOut = (code: Skipped["code"], start: number, end?: number): void => {
    for (const { 0: line, index } of text.slice(start, end).matchAll(/\S.*/g))
      skipped.push(skip(code, lineAt(start + index), line));
  };
  leaveOut("notAStatBlock", 0, blocks[0]?.start);
  const [actors, readings]: [ParsedActor[], Reading[]] = [[], []];
  const seen = new Set<string>();
  for (const [at, { run, title, start }] of blocks.entries()) {
    const next = blocks[at + 1]?.start ?? text.length;
    const after = text.slice(run.end, next);
    const end = run.end + (named.has(lineAt(start)) ? after.search(/\n|$/) : startOfNextName(after));
    const block = new BlockText(text.slice(start, end), lineAt(start));
    const actor = readStatBlock(block, shifted(run, -start), title);
    const figures = JSON.stringify({ ...actor, text: oneLine(block.text) });
    if ("code" in actor || seen.has(figures)) {
      skipped.push("code" in actor ? actor : skip("duplicate", block.firstLine, actor.name));
      leaveOut("ofLeftOut", start + block.text.search(/\n|$/), end);
    } else {
      const endsPaste = end === text.length && !/[^,\s][^\S\n\r]*[\n\r]\s*$/.test(pasted.slice(-200));
      if (endsPaste && endsMidway(actor, run)) block.report("cutOff", 0, actor.name);
      seen.add(figures);
      actors.push(actor);
      readings.push({ line: block.firstLine, skipped: inLineOrder(block.skipped) });
      for (const each of block.skipped) skipped.push(each);
    }
    leaveOut("notAStatBlock", end, next);
  }
  return { actors, readings, skipped: inLineOrder(skipped) };
}

/** The lines, with mail headers and the rules of tables blanked so that every line keeps its number. */
function withoutMail(pasted: string, skipped: Skipped[]): string[] {
  let inMail = false;
  return readLines(pasted).map((line) => {
    inMail = isMailHeader(line) || (inMail && line.indent > 0);
    if (inMail) skipped.push(skip("mailHeader", line.number, line.text));
    const cells = line.text.replaceAll("|", "  ").trim();
    return inMail || /^[-=_*~: ]*$/.test(cells) ? "" : " ".repeat(Math.min(line.indent, 10)) + cells;
  });
}

function findBlocks(text: string): Block[] {
  return findStatRuns(text).map((run, at, runs) => {
    const from = runs[at - 1]?.end ?? 0;
    const before = text.slice(from, run.start).replace(LOCATION_HEADING, (heading) => " ".repeat(heading.length));
    const title = run.table ? titleAbove(before) : titleBefore(before, at > 0);
    return { run, title, start: title ? from + title.start : run.start };
  });
}

function shifted({ marks, start, end, table }: StatRun, by: number): StatRun {
  const moved = marks.map((mark) => ({
    ...mark,
    start: mark.start + by,
    valueStart: mark.valueStart + by,
    end: mark.end + by,
  }));
  return { marks: moved, start: start + by, end: end + by, table };
}

/** A table may end on a figure. A one-liner ends on a full stop, or on a figure with its unit. */
function endsMidway({ text, weapons }: ParsedActor, { table }: StatRun): boolean {
  const ending = text.slice(-12);
  if (/(?:[.!?)%]|\d\/\d+)$/.test(ending)) return false;
  const last = weapons.at(-1);
  if (last && (last.damage || last.note) && text.slice(text.lastIndexOf("\n") + 1).includes(last.name)) return false;
  return table || !/(?:\b(?:[HFMA]P|\d*pts?)|d\d+|[a-z]{2}:? ?\d\d)$/i.test(ending);
}
