import type { Combat } from "../documents/combat.ts";
import type { Scene } from "../documents/scene.ts";
import type { User } from "../documents/user.ts";
import { game } from "../game.ts";
import { WorldCollection } from "./world-collection.ts";

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The highest role wins, then the lowest id, so every client picks the same user. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  _viewedId: string | undefined;

  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.get(this._viewedId);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  /** Those of the viewed scene, and those of no scene. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}
