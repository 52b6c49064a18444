/* The pieces of Markdown and of Foundry's own markup that the adventure's pages are written with. */

import { packUuid } from "../../foundry/packs.ts";
import { NPCS, type Role } from "./actors.ts";
import { type RoomKey, titleOf } from "./map/plan.ts";
import { idOf } from "./names.ts";

export const uuidOf = (role: Role): string => `Actor.${NPCS[role]._id}`;

export const who = (role: Role, words: string): string => `@UUID[${uuidOf(role)}]{${words}}`;

export const statBlock = (role: Role): string => `<div>@Embed[${uuidOf(role)}]</div>`;

export const page = (key: string, words: string): string =>
  `@UUID[JournalEntry.${idOf("journal")}.JournalEntryPage.${idOf(`page/${key}`)}]{${words}}`;

export const room = (key: RoomKey): string => page(key, titleOf(key));

export const manual = (doc: string, words: string): string =>
  `@UUID[${packUuid("manual", "JournalEntry", doc)}]{${words}}`;

/** A paragraph that teaches the part of the system that a room uses. */
export const lesson = (subject: string, text: string): string => `### At the table: ${subject}\n\n${text}`;
