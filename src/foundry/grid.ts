/** In the scene's own units, by its rule for diagonals. Foundry 14's types declare this only for each kind of grid. */
export function gridDistance(
  { grid }: Scene,
  from: foundry.canvas.Canvas.ElevatedPoint,
  to: foundry.canvas.Canvas.ElevatedPoint,
): number {
  return (grid as foundry.grid.SquareGrid).measurePath([from, to], {}).distance;
}
