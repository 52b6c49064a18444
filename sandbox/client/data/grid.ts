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
}

/** A square grid with Foundry's default rule that a diagonal step counts as one, or no grid at all (type 0). */
export class Grid implements GridData {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;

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
      total.distance += (this.isGridless ? Math.hypot(...legs) : Math.max(...legs)) * this.distance;
      total.spaces += this.isGridless ? 0 : Math.round(Math.max(...legs));
    });
    return total;
  }
}
