import type { Size } from "../../core/geometry.js";
import type { GridDriver } from "../../grid/base-grid.js";
import { AutomataKernel, type PipeBoardStruct } from "../../wasm/generated/automata.js";

export const PIPES_PALETTE = [
  "#0d1117",
  "#f0561d",
  "#b08cff",
  "#1fa187",
  "#3d4654",
  "#ffffff",
  "#ffd633",
  "#8a7425",
];

/** The largest `emitEvery` and `capacity`. */
export const MAX_SETTING = 2 ** 30;

export interface PipesDriver extends GridDriver {
  readonly kernel: AutomataKernel;
  readonly board: PipeBoardStruct;
}

export function createDriver(size: Size, emitEvery: number, capacity: number): PipesDriver {
  const kernel = new AutomataKernel();
  const board = kernel.granted(kernel.createPipes(size.width, size.height, emitEvery, capacity), "the board");
  return {
    ...size,
    kernel,
    board,
    stateCount: PIPES_PALETTE.length,
    palette: PIPES_PALETTE,
    get: (x, y) => kernel.getPipes(board, x, y),
    fill: ({ x, y, width, height }, state) => kernel.fillPipes(board, x, y, width, height, state),
    clear: () => kernel.clearPipes(board),
    read: ({ x, y, width, height }, out) => kernel.readPipes(board, x, y, width, height, out),
    write: ({ x, y, width, height }, states) => kernel.writePipes(board, x, y, width, height, states),
    step: (count) => kernel.stepPipes(board, count),
    paint: (frame) => kernel.paintPipes(board, frame),
    hash() {
      kernel.retracePipes(board);
      return kernel.hashPipes(board);
    },
  };
}
