import { CONST } from "../../shared/constants.ts";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

export interface GridData {
  type: number;
  /** Pixels to a square. */
  size: number;
  /** Scene units to a square. */
  distance: number;
  units: string;
  diagonals: number;
}

/** A square grid, or no grid at all (type 0). */
export class Grid implements GridData {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;
  declare diagonals: number;

  constructor(data: GridData) {
    Object.assign(this, data);
  }

  get isGridless(): boolean {
    return this.type === 0;
  }

  /** Takes pixels, with elevation in scene units, and gives scene units. */
  measurePath(waypoints: Point[]): { distance: number; euclidean: number; spaces: number } {
    const inSquares = ({ x, y, elevation = 0 }: Point): number[] => [
      x / this.size,
      y / this.size,
      elevation / this.distance,
    ];
    const points = waypoints.map(inSquares);
    const total = { distance: 0, euclidean: 0, spaces: 0 };
    points.slice(1).forEach((to, index) => {
      const legs = to.map((value, axis) => Math.abs(value - (points[index]?.[axis] ?? 0)));
      total.euclidean += Math.hypot(...legs) * this.distance;
      total.distance += (this.isGridless ? Math.hypot(...legs) : this.#squares(legs)) * this.distance;
      total.spaces += this.isGridless ? 0 : Math.round(Math.max(...legs));
    });
    return total;
  }

  /** A move goes diagonally as far as it can, then straight. */
  #squares(legs: number[]): number {
    const [longest = 0, middle = 0, shortest = 0] = legs.toSorted((a, b) => b - a);
    if (this.diagonals === CONST.GRID_DIAGONALS.EQUIDISTANT) return longest;
    if (this.diagonals !== CONST.GRID_DIAGONALS.EXACT) throw new Error("The sandbox lacks this rule for diagonals.");
    return longest - middle + (middle - shortest) * Math.SQRT2 + shortest * Math.sqrt(3);
  }
}
