import type { Size } from "../../core/geometry.js";
import type { GridDriver } from "../../grid/base-grid.js";
import { AutomataKernel, type WireworldBoardStruct } from "../../wasm/generated/automata.js";

export const WIREWORLD_PALETTE = ["#0d1117", "#d6f3ff", "#2f81f7", "#b8741a"];

export interface WireworldDriver extends GridDriver {
  readonly kernel: AutomataKernel;
  readonly board: WireworldBoardStruct;
}

export function createDriver(size: Size, wrap: { x: boolean; y: boolean }): WireworldDriver {
  const kernel = new AutomataKernel();
  const board = kernel.granted(kernel.createWireworld(size.width, size.height, wrap.x, wrap.y), "the board");
  return {
    ...size,
    kernel,
    board,
    stateCount: WIREWORLD_PALETTE.length,
    palette: WIREWORLD_PALETTE,
    get: (x, y) => kernel.getWireworld(board, x, y),
    fill: ({ x, y, width, height }, state) => kernel.fillWireworld(board, x, y, width, height, state),
    clear: () => kernel.clearWireworld(board),
    read: ({ x, y, width, height }, out) => kernel.readWireworld(board, x, y, width, height, out),
    write: ({ x, y, width, height }, states) => kernel.writeWireworld(board, x, y, width, height, states),
    step: (count) => kernel.stepWireworld(board, count),
    paint: (frame) => kernel.paintWireworld(board, frame),
    hash: () => kernel.hashWireworld(board),
  };
}
