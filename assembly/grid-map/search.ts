// What every search of a map shares: its stamps, its queue, and its estimate of the cost that is left.

import { GridMap, Visit } from "./map";

/**
 * Estimates are raised by this factor, so that of the many equally short routes over open ground a search
 * follows one to its end. A route's cost may pass the least by the same factor: about one part in 10^11.
 */
export const TIE_BREAK: f64 = 1 + 1 / <f64>((<u64>1) << 36);

/** Forgets the last search. */
export function beginSearch(map: GridMap): void {
  map.stamp += 2;
  if (map.stamp === 0) {
    memory.fill(map.visits, 0, <usize>map.cellCount * offsetof<Visit>());
    map.stamp = 2;
  }
  map.queue.clear();
  map.exhausted = false;
}

export class Search {
  /** The length of the shortest way across open ground. */
  @inline
  static span(map: GridMap, dx: i32, dy: i32): f64 {
    const across = abs(dx);
    const down = abs(dy);
    if (!map.diagonals) return <f64>(across + down);
    return <f64>max(across, down) + <f64>min(across, down) * (Math.SQRT2 - 1);
  }

  /** Queues the cell at `x`, `y` if this is the best way to it so far. */
  @inline
  static reach(map: GridMap, cell: i32, x: i32, y: i32, distance: f64, parent: i32): void {
    const visit = map.visitOf(cell);
    if (visit.stamp < map.stamp || (visit.stamp === map.stamp && distance < visit.distance)) {
      visit.distance = distance;
      visit.stamp = map.stamp;
      visit.parent = parent;
      const key = distance + map.estimateScale * Search.span(map, map.goalX - x, map.goalY - y);
      if (map.queue.reserve(1)) map.queue.push(key, cell);
      else map.exhausted = true;
    }
  }
}

/** Settles the most promising cell and returns it, or 0 if none is left. */
export function settleNext(map: GridMap): i32 {
  while (map.queue.size > 0 && !map.exhausted) {
    const cell = map.queue.pop();
    const visit = map.visitOf(cell);
    if (visit.stamp === map.stamp) {
      visit.stamp++;
      return cell;
    }
  }
  return 0;
}

/** Writes 1 for each cell of whole rows that the last search settled, and 0 for the others. */
export function readExplored(map: GridMap, top: i32, height: i32, out: usize): void {
  let address = out;
  for (let y = top; y < top + height; y++)
    for (let x = 0; x < map.width; x++)
      store<u8>(address++, u8(map.visitOf(map.cellAt(x, y)).stamp > map.stamp));
}
