import type { Size } from "../../core/geometry.js";
import type { GridDriver } from "../../grid/base-grid.js";
import { AutomataKernel, type SandboxBoardStruct } from "../../wasm/generated/automata.js";

export const SANDBOX_PALETTE = ["#0d1117", "#2f81f7", "#565e6b", "#f0501a", "#f2f4f7", "#7fd4e8", "#e3c069"];

export interface SandboxDriver extends GridDriver {
  readonly kernel: AutomataKernel;
  readonly board: SandboxBoardStruct;
}

export function createDriver(size: Size, seed: number): SandboxDriver {
  const kernel = new AutomataKernel();
  const board = kernel.granted(kernel.createSandbox(size.width, size.height, BigInt(seed)), "the board");
  return {
    ...size,
    kernel,
    board,
    stateCount: SANDBOX_PALETTE.length,
    palette: SANDBOX_PALETTE,
    get: (x, y) => kernel.getSandbox(board, x, y),
    fill: ({ x, y, width, height }, state) => kernel.fillSandbox(board, x, y, width, height, state),
    clear: () => kernel.clearSandbox(board),
    read: ({ x, y, width, height }, out) => kernel.readSandbox(board, x, y, width, height, out),
    write: ({ x, y, width, height }, states) => kernel.writeSandbox(board, x, y, width, height, states),
    step: (count, generation) => kernel.stepSandbox(board, count, generation),
    paint: (frame) => kernel.paintSandbox(board, frame),
    hash: () => kernel.hashSandbox(board),
  };
}
