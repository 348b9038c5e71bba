// PathFinding.js, set up to find the shortest routes of a Moving AI map.

import type { GridMap, Point } from "cellgraph";
import PF from "pathfinding";

export class PathFinding {
  /** The least time that a round of searches has taken, in milliseconds. */
  best = Infinity;
  readonly #grid;
  readonly #finder;

  /** Water becomes wall, which changes no route that starts on the ground. */
  constructor(map: GridMap, finder: "AStarFinder" | "JumpPointFinder") {
    const blocked = (x: number, y: number): number =>
      Number(map.getCost(x, y) === Infinity || map.isWater(x, y));
    this.#grid = new PF.Grid(
      Array.from({ length: map.height }, (_, y) =>
        Array.from({ length: map.width }, (_, x) => blocked(x, y)),
      ),
    );
    const diagonalMovement = PF.DiagonalMovement.OnlyWhenNoObstacles;
    this.#finder = new PF[finder]({ diagonalMovement, heuristic: PF.Heuristic.octile });
  }

  /** The length of each route. A search spoils the grid, and wiping it is left out of the time. */
  lengths(queries: { from: Point; to: Point }[]): number[] {
    let time = 0;
    const lengths = queries.map(({ from, to }) => {
      this.#wipe();
      const start = performance.now();
      const path = this.#finder.findPath(from.x, from.y, to.x, to.y, this.#grid);
      time += performance.now() - start;
      return PF.Util.pathLength(path);
    });
    this.best = Math.min(this.best, time);
    return lengths;
  }

  #wipe(): void {
    for (const row of this.#grid.nodes) {
      for (const node of row) {
        if (!node.opened) continue;
        node.opened = node.closed = false;
        node.g = node.h = node.f = 0;
        node.parent = null;
      }
    }
  }
}
