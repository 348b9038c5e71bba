// Wireworld circuits. In a drawing, `@` is a head, `~` a tail, and any other mark is wire.

import { Wireworld } from "cellgraph";

/** Parts with their inputs at `A` and `B` and their output at `Q`. Electrons must reach both inputs together. */
export const parts = {
  diode: [
    "...##....", //
    "A###.###Q",
    "...##....",
  ],
  or: [
    "A####......", //
    ".....#.....",
    ".....#.....",
    "....######Q",
    ".....#.....",
    ".....#.....",
    "B####......",
  ],
  xor: [
    "A###.......", //
    "....#......",
    "...####....",
    "...#..####Q",
    "...####....",
    "....#......",
    "B###.......",
  ],
};

/** Draws the marks of a drawing with its top left at (left, top), and leaves the cells under its dots alone. */
export function draw(board: Wireworld, left: number, top: number, rows: readonly string[]): void {
  const { head, tail, wire } = Wireworld.states;
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].entries()) {
      if (mark !== ".") board.set(left + x, top + y, mark === "@" ? head : mark === "~" ? tail : wire);
    }
  }
}

/** A loop three rows high, whose electron passes the right end every `period` generations: an even number from 6. */
export function clock(period: number): string[] {
  const side = period / 2 - 1;
  return [`.${"~@".padStart(side, "#")}.`, `#${".".repeat(side)}#`, `.${"#".repeat(side)}.`];
}

function lay(board: Wireworld, x: number, y: number, width: number, height = 1): void {
  board.fill({ x, y, width, height }, Wireworld.states.wire);
}

/** A clock that ends just left of (x, y), and a wire from there. */
function feed(board: Wireworld, x: number, y: number, period: number, length: number): void {
  const loop = clock(period);
  draw(board, x - loop[0].length, y - 1, loop);
  lay(board, x, y, length);
}

/** Runs a board until its electrons have reached every wire. */
function running(board: Wireworld): Wireworld {
  board.step(board.width + board.height);
  return board;
}

function createGates(): Wireworld {
  const board = new Wireworld({ width: 80, height: 50 });
  for (const [index, gate] of [parts.or, parts.xor].entries()) {
    const top = 10 + index * 22;
    feed(board, 18, top, 16, 18);
    feed(board, 18, top + 6, 24, 18);
    draw(board, 36, top, gate);
    lay(board, 47, top + 3, 29);
  }
  return running(board);
}

function createDiodes(): Wireworld {
  const board = new Wireworld({ width: 64, height: 40 });
  const reversed = parts.diode.map((row) => [...row].reverse().join(""));
  for (const [index, diode] of [parts.diode, reversed].entries()) {
    const y = 13 + index * 13;
    feed(board, 12, y, 12, 16);
    draw(board, 28, y - 1, diode);
    lay(board, 37, y, 22);
  }
  return running(board);
}

function createClocks(): Wireworld {
  const board = new Wireworld({ width: 80, height: 50 });
  for (let row = 0; row < 9; row++) feed(board, 18, 5 + row * 5, 6 + row * 2, 58);
  return running(board);
}

/** An H, with a smaller H on each of its four tips. */
function branch(board: Wireworld, x: number, y: number, across: number, down: number): void {
  if (down < 2) return;
  lay(board, x - across, y, 2 * across + 1);
  for (const side of [x - across, x + across]) {
    lay(board, side, y - down, 1, 2 * down + 1);
    for (const tip of [y - down, y + down]) branch(board, side, tip, across >> 1, down >> 1);
  }
}

function createTree(): Wireworld {
  const board = new Wireworld({ width: 145, height: 91 });
  branch(board, 72, 42, 36, 20);
  lay(board, 72, 42, 1, 45);
  feed(board, 72, 86, 14, 1);
  return running(board);
}

export const circuits = [
  {
    name: "Clock tree",
    note: "One clock drives 256 tips. Every path is as long as the others, so they all flash together.",
    create: createTree,
  },
  {
    name: "Logic gates",
    note: "The same two clocks feed an OR gate above and an XOR gate below, where electrons that arrive together cancel.",
    create: createGates,
  },
  {
    name: "Diodes",
    note: "Electrons pass the upper diode. The lower one is the same, turned round, and stops them.",
    create: createDiodes,
  },
  {
    name: "Clocks",
    note: "An electron in a loop is a clock, and the length of the loop is its period: here from 6 to 22.",
    create: createClocks,
  },
];
