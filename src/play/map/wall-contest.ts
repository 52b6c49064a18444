import type { StandingWall } from "./standing-walls.ts";

type WallContest = (moved: StandingWall, other: StandingWall, mode: string) => Promise<void>;

let contest: WallContest | undefined;

/** Says what happens when a wall is put where another sorcerer's stands. */
export function registerWallContest(given: WallContest): void {
  contest = given;
}

export const contestWalls: WallContest = async (...walls) => contest?.(...walls);
