import type { FlowField, Point } from "cellgraph";
import { middleOf, type Pen } from "./pen.js";

export const MAZE_COLORS = {
  open: "#141a24",
  wall: "#c3cedb",
  mud: "#7a5128",
  dijkstra: "#2f7fc1",
  astar: "#e58fc0",
} as const;

/** An arrowhead in each cell, which points to its next. */
export function drawFlow(pen: Pen, field: FlowField): void {
  const { context, view } = pen;
  const reach = 0.24 * view.scale;
  context.beginPath();
  pen.eachCell(field, 9, (x, y) => {
    const next = field.next(x, y);
    if (!next || field.distance(x, y) === Infinity) return;
    const middle = view.toCanvas(middleOf({ x, y }));
    const angle = Math.atan2(next.y - y, next.x - x);
    const corner = (turn: number, length: number): [number, number] => [
      middle.x + length * Math.cos(angle + turn),
      middle.y + length * Math.sin(angle + turn),
    ];
    context.moveTo(...corner(2.3, reach));
    context.lineTo(...corner(0, reach));
    context.lineTo(...corner(-2.3, reach));
  });
  Object.assign(context, { strokeStyle: "#e6edf377", lineWidth: 1 });
  context.stroke();
}

/** The point that lies `distance` steps along a route, starting again at its end. */
export function along(cells: readonly Point[], distance: number): Point {
  const position = distance % Math.max(1, cells.length - 1);
  const [from, to = from] = cells.slice(Math.floor(position), Math.floor(position) + 2);
  const share = position % 1;
  return middleOf({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
}
