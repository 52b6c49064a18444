import { characteristicsPanel } from "./actor/characteristics-panel.ts";
import { headerPanel } from "./actor/header-panel.ts";
import { languagesPanel } from "./actor/languages-panel.ts";
import { notesPanel } from "./actor/notes-panel.ts";
import { offerPanel } from "./actor/offer-panel.ts";
import { MAGIC_PANELS } from "./cast/magic-panels.ts";
import { outsideSpellPanel, runningPanel } from "./cast/running-panel.ts";
import { bodyPanel } from "./combat/body-panel.ts";
import { handsPanel } from "./combat/hands-panel.ts";
import { weaponsPanel } from "./combat/weapons-panel.ts";
import { conditionsPanel } from "./conditions/conditions-panel.ts";
import { creaturePanel } from "./conditions/creature-panel.ts";
import { whileEditing, placed } from "./kit/panel.ts";
import * as late from "./late-panels.ts";
import { MAP_PANELS } from "./map/index.ts";
import { runeSpellsPanel } from "./sorcery/spells-panel.ts";
import { naturePanel, belongingsPanel } from "./stat-block/npc-panels.ts";
import { STAT_BLOCK } from "./stat-block/stat-block.ts";
import { npcPanel } from "./tekumel/npc-panel.ts";

const FORM = [
  late.origin,
  weaponsPanel,
  handsPanel,
  ...MAGIC_PANELS,
  runeSpellsPanel,
  late.npcSkills,
  languagesPanel,
  bodyPanel,
  late.equipment,
  late.runes,
  creaturePanel,
  late.effects,
  outsideSpellPanel,
  late.dismissedUnmade,
];

/** A stat block, which turns into one long form. */
export const NPC_PANELS = placed({ tab: undefined }, [
  headerPanel,
  conditionsPanel,
  ...placed({ mode: "reading" }, [naturePanel]),
  characteristicsPanel,
  runningPanel,
  late.unmade,
  offerPanel,
  ...placed({ mode: "reading" }, [...STAT_BLOCK, { ...belongingsPanel, column: "side" }]),
  ...placed({ column: "main" }, [...whileEditing(FORM), ...MAP_PANELS]),
  notesPanel,
  npcPanel,
]);
