// Picks the simulation that runs a pattern exactly.

import { CellgraphError } from "../core/error.js";
import { Life } from "../life/life.js";
import { Pattern } from "../pattern/pattern.js";
import { BoardTimeline } from "./board-timeline.js";
import { PlaneTimeline } from "./plane-timeline.js";
import type { Timeline } from "./timeline.js";

/** A board's generations are compared at a byte a cell. */
const MAX_BOARD_CELLS = 2 ** 28;

/** An axis with no bound gets one that the pattern cannot reach by the `last` generation. */
function openLife(pattern: Pattern, last: number): Timeline {
  const { board } = pattern;
  const width = board?.width || pattern.width + 2 * last + 2;
  const height = board?.height || pattern.height + 2 * last + 2;
  if (width * height > MAX_BOARD_CELLS) {
    const advice =
      board?.width && board.height ? "" : " Give fewer generations, or a rule with a bounded board.";
    const message = `The analysis needs a ${width} by ${height} board, past its limit of ${MAX_BOARD_CELLS} cells.${advice}`;
    throw new CellgraphError("LIMIT", message);
  }
  const free = { x: !board?.width || board.wrap, y: !board?.height || board.wrap };
  return new BoardTimeline({
    open: () => Life.fromPattern(pattern, { width, height, wrap: free }),
    free,
    summarize: (life) => (free.x || free.y ? life.population : life.hash()),
  });
}

/** A timeline that is exact up to the `last` generation. */
export function openTimeline(pattern: Pattern, last: number, memoryLimit: number): Timeline {
  const { family, birth, board } = Pattern.contentOf(pattern).rule;
  if (birth & 1 && !(board?.width && board.height)) {
    const message = `The rule ${pattern.rule} has B0, so it needs a bounded board, as in ":T100,80".`;
    throw new CellgraphError("UNSUPPORTED", message);
  }
  return family === "life" && !board ? new PlaneTimeline(pattern, memoryLimit) : openLife(pattern, last);
}
