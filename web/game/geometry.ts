import type { Point } from "cellgraph";
import { BOARD_SIZE } from "./levels.js";

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The places within `radius` of a point, nearest first. */
export function near<Place extends Point>(
  point: Point,
  places: readonly Place[],
  radius = Infinity,
): Place[] {
  return places
    .filter((place) => distance(point, place) <= radius)
    .sort((a, b) => distance(point, a) - distance(point, b));
}

/** The cell of the board that is nearest to a point. */
export function onBoard({ x, y }: Point): Point {
  const clamp = (value: number): number => Math.min(Math.max(Math.round(value), 0), BOARD_SIZE - 1);
  return { x: clamp(x), y: clamp(y) };
}

/** The cells of the board within `radius` of a cell, row by row. */
export function disc(center: Point, radius: number): Point[] {
  const first = onBoard({ x: center.x - radius, y: center.y - radius });
  const last = onBoard({ x: center.x + radius, y: center.y + radius });
  const cells: Point[] = [];
  for (let y = first.y; y <= last.y; y++) {
    for (let x = first.x; x <= last.x; x++) {
      if (distance(center, { x, y }) <= radius) cells.push({ x, y });
    }
  }
  return cells;
}
