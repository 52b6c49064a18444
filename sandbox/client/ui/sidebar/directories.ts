/** Each directory is a class of its own because Foundry names render hooks after classes. */
import type { Data } from "../../../shared/utils.ts";
import type { MenuEntry } from "../../applications/ux/context-menu.ts";
import { words } from "../../applications/words.ts";
import type { Scene } from "../../documents/scene.ts";
import { game } from "../../game.ts";
import { openSheet } from "../document-actions.ts";
import { DocumentDirectory } from "./document-directory.ts";

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "actors", collection: "Actor" };
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "items", collection: "Item" };
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "journal", collection: "JournalEntry" };
}

export class RollTableDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "tables", collection: "RollTable" };
}

export class MacroDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "macros", collection: "Macro" };
}

export class SceneDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "scenes", collection: "Scene" };

  protected override _open(scene: Scene): void {
    void scene.view();
  }

  protected override _menu(scene: Scene): MenuEntry[] {
    const visible = game.user.isGM;
    return [
      {
        label: words("Map.Activate"),
        icon: "bullseye",
        visible: visible && !scene.active,
        onClick: () => scene.activate(),
      },
      { label: words("Configure"), icon: "gear", visible, onClick: () => openSheet(scene) },
      ...super._menu(scene),
    ];
  }
}
