// The three grids share a binary, in which each has the same operations under its own name: `stepPipes`, `stepSandbox`.

import type { Size } from "../core/geometry.js";
import type { GridDriver } from "../grid/base-grid.js";
import { AutomataKernel } from "../wasm/generated/automata.js";

type Operation = "get" | "fill" | "clear" | "read" | "write" | "step" | "paint" | "hash";

export interface Driver<Board> extends GridDriver {
  readonly kernel: AutomataKernel;
  readonly board: Board;
}

/** `palette` has a colour for each state, and `createBoard` returns undefined if memory runs out. */
export function createDriver<Board extends Size>(
  name: "Wireworld" | "Pipes" | "Sandbox",
  palette: readonly string[],
  createBoard: (kernel: AutomataKernel) => Board | undefined,
): Driver<Board> {
  const kernel = new AutomataKernel();
  const board = kernel.granted(createBoard(kernel), "the board");
  const bound = <Result>(operation: Operation): ((...values: unknown[]) => Result) =>
    (kernel[`${operation}${name}`] as (...values: unknown[]) => Result).bind(kernel, board);
  const [fill, read, write] = [bound("fill"), bound("read"), bound("write")];
  return {
    width: board.width,
    height: board.height,
    kernel,
    board,
    stateCount: palette.length,
    palette,
    get: bound("get"),
    fill: ({ x, y, width, height }, state) => fill(x, y, width, height, state),
    clear: bound("clear"),
    read: ({ x, y, width, height }, out) => read(x, y, width, height, out),
    write: ({ x, y, width, height }, states) => write(x, y, width, height, states),
    step: bound("step"),
    paint: bound("paint"),
    hash: bound("hash"),
  };
}
