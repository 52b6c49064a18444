import { SYSTEM_ID } from "../../foundry/system.ts";
import { type PackEntry, paragraphs } from "../pack-entry.ts";
import { NPCS, PARTY } from "./actors.ts";
import { JOURNALS } from "./journal.ts";
import { idOf, TITLE } from "./names.ts";
import { SCENE } from "./scene.ts";

const folder = (type: string, name: string): PackEntry => ({
  _id: idOf(`folder/${type}/${name}`),
  name,
  type,
  sorting: "a",
});
const filed = (entries: PackEntry[], { _id }: PackEntry): PackEntry[] =>
  entries.map((entry) => ({ ...entry, folder: _id }));

const [PARTY_FOLDER, NPCS_FOLDER, JOURNAL_FOLDER] = [
  folder("Actor", "Ready characters"),
  folder("Actor", TITLE),
  folder("JournalEntry", TITLE),
];

export default [
  {
    _id: idOf("adventure"),
    name: TITLE,
    img: `systems/${SYSTEM_ID}/assets/cover.svg`,
    caption: paragraphs("A first evening under the temple of Avánthe."),
    description: paragraphs(
      "The temple's well has stopped, and somebody must go down. An adventure of about three hours for two to six players, which teaches the system as it goes.",
      "It has a map, a journal for the GM and one for the players, its foes and six ready characters. It is our own, and needs no module.",
    ),
    folders: [PARTY_FOLDER, NPCS_FOLDER, JOURNAL_FOLDER],
    actors: [...filed(PARTY, PARTY_FOLDER), ...filed(Object.values(NPCS), NPCS_FOLDER)],
    journal: filed(JOURNALS, JOURNAL_FOLDER),
    scenes: [SCENE],
  },
];
