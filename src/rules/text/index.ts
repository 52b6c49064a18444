export { parseSpellList, type ParsedSpell } from "./parse-spell-list.ts";
export { parseStatBlocks, type ParsedActor } from "./parse-stat-blocks.ts";
export { PASTE_LIMIT, type Skipped } from "./skipped.ts";
