import { letPopupsFade } from "../foundry/chat-popups.ts";
import { registerActorSheets } from "./actor/actor-sheet.ts";
import { characteristicsPanel } from "./actor/characteristics-panel.ts";
import { headerPanel } from "./actor/header-panel.ts";
import { languagesPanel } from "./actor/languages-panel.ts";
import { notesPanel } from "./actor/notes-panel.ts";
import { offerPanel } from "./actor/offer-panel.ts";
import { skillsPanel } from "./actor/skills-panel.ts";
import { registerAdventureUi } from "./adventure/index.ts";
import { registerCampaignUi } from "./campaign/index.ts";
import { CardMessage } from "./cards/card-message.ts";
import { keepCardsCurrent } from "./cards/redraw-cards.ts";
import { registerSimpleCards } from "./cards/simple-cards.ts";
import { registerTray } from "./cards/tray.ts";
import { registerCasting } from "./cast/index.ts";
import { MAGIC_PANELS } from "./cast/magic-panels.ts";
import { outsideSpellPanel, runningPanel } from "./cast/running-panel.ts";
import { COMBAT_PANELS, registerCombatUi } from "./combat/index.ts";
import { registerCombiningUi } from "./combining/index.ts";
import { conditionsPanel } from "./conditions/conditions-panel.ts";
import { creaturePanel } from "./conditions/creature-panel.ts";
import { registerConditionsUi } from "./conditions/index.ts";
import { registerGoodsUi } from "./goods/index.ts";
import { registerHotbar } from "./hotbar/hotbar.ts";
import { registerItemSheet } from "./item/item-sheet.ts";
import { registerKit } from "./kit/templates.ts";
import * as late from "./late-panels.ts";
import { registerLibraryUi } from "./library/index.ts";
import { registerLinks } from "./links/index.ts";
import { MAP_PANELS, registerMapUi } from "./map/index.ts";
import { registerModulesUi } from "./modules/index.ts";
import { NPC_PANELS } from "./npc-layout.ts";
import { registerPartyUi } from "./party/index.ts";
import { registerSelfCheck } from "./self-check/index.ts";
import { registerSorceryUi } from "./sorcery/index.ts";
import { runeSpellsPanel } from "./sorcery/spells-panel.ts";
import { STAT_BLOCK } from "./stat-block/stat-block.ts";
import { registerUpgradeUi } from "./upgrade/index.ts";

export function registerUi(): void {
  CONFIG.ChatMessage.documentClass = CardMessage;
  registerKit();
  keepCardsCurrent();
  registerTray();
  registerActorSheets({
    character: [
      headerPanel,
      conditionsPanel,
      characteristicsPanel,
      runningPanel,
      late.unmade,
      offerPanel,
      ...STAT_BLOCK,
      skillsPanel,
      languagesPanel,
      ...COMBAT_PANELS,
      late.equipment,
      ...MAGIC_PANELS,
      runeSpellsPanel,
      late.runes,
      ...MAP_PANELS,
      late.identity,
      late.origin,
      late.study,
      late.log,
      notesPanel,
      creaturePanel,
      late.effects,
      outsideSpellPanel,
      late.dismissedUnmade,
    ],
    npc: NPC_PANELS,
  });
  registerItemSheet();
  registerSimpleCards();
  registerCasting();
  registerCombiningUi();
  registerHotbar();
  registerSorceryUi();
  registerCombatUi();
  registerPartyUi();
  registerLinks();
  registerModulesUi();
  registerConditionsUi();
  registerGoodsUi();
  registerMapUi();
  registerCampaignUi();
  registerLibraryUi();
  registerAdventureUi();
  registerSelfCheck();
  letPopupsFade();
  registerUpgradeUi();
}
