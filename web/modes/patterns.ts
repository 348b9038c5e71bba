// What the modes whose worlds are patterns have in common.

import type { Pattern, Size } from "cellgraph";
import type { Format } from "./mode.js";
import { INK, middleOf, PAPER, type Pen } from "./pen.js";

/** CSS pixels that a cell needs to hold a digit. */
const LEGIBLE_CELL = 16;

const FORMATS = [
  ["RLE", "rle", "rle"],
  ["Plaintext", "cells", "plaintext"],
  ["Life 1.06", "lif", "life106"],
  ["Macrocell", "mc", "macrocell"],
] as const;

/** Plaintext and Life 1.06 have only live and dead cells, so they are not offered for more states. */
export function patternFormats(pattern: () => Pattern, manyStates: boolean): Format[] {
  const offered = FORMATS.filter(([, , format]) => !manyStates || format === "rle" || format === "macrocell");
  return offered.map(([name, extension, format]) => ({
    name,
    extension,
    write: () => pattern().format(format),
  }));
}

/** Writes in each cell how many of its eight neighbours `counts`, once the cells are large enough. */
export function drawNeighborCounts(
  pen: Pen,
  board: Size | undefined,
  counts: (x: number, y: number) => boolean,
): void {
  pen.eachCell(board, LEGIBLE_CELL, (x, y) => {
    const own = counts(x, y);
    let neighbors = own ? -1 : 0;
    for (let down = -1; down <= 1; down++) {
      for (let right = -1; right <= 1; right++) if (counts(x + right, y + down)) neighbors++;
    }
    if (neighbors > 0) pen.text(String(neighbors), middleOf({ x, y }), own ? PAPER : INK, pen.view.scale / 2);
  });
}
