// Wireworld and the sandbox in plain JS: flat typed arrays with a border, so that no inner loop checks an edge.

import { SandboxModel } from "../../tests/models/sandbox.js";

export class PlainWireworld {
  constructor(width, height, states) {
    this.width = width;
    this.height = height;
    this.cells = new Uint8Array((width + 2) * (height + 2));
    this.next = this.cells.slice();
    for (let y = 0; y < height; y++)
      this.cells.set(states.subarray(y * width, (y + 1) * width), this.rowStart(y));
  }

  rowStart(y) {
    return (y + 1) * (this.width + 2) + 1;
  }

  step(count) {
    for (let generation = 0; generation < count; generation++) this.advance();
  }

  advance() {
    const { cells, next, width, height } = this;
    const row = width + 2;
    for (let y = 0; y < height; y++) {
      for (let cell = this.rowStart(y), end = cell + width; cell < end; cell++) {
        const state = cells[cell];
        if (state !== 3) {
          next[cell] = state === 0 ? 0 : state + 1;
          continue;
        }
        const above =
          (cells[cell - row - 1] === 1) + (cells[cell - row] === 1) + (cells[cell - row + 1] === 1);
        const below =
          (cells[cell + row - 1] === 1) + (cells[cell + row] === 1) + (cells[cell + row + 1] === 1);
        const heads = above + below + (cells[cell - 1] === 1) + (cells[cell + 1] === 1);
        next[cell] = heads === 1 || heads === 2 ? 1 : 3;
      }
    }
    this.cells = next;
    this.next = cells;
  }

  read() {
    const { width, height } = this;
    const states = new Uint8Array(width * height);
    for (let y = 0; y < height; y++)
      states.set(this.cells.subarray(this.rowStart(y), this.rowStart(y) + width), y * width);
    return states;
  }
}

/** The model's rule, with a loop of its own for each stage so that the compiler can inline it. */
export class PlainSandbox extends SandboxModel {
  step(count) {
    const [first, end] = [this.row, this.solid.length - this.row];
    for (let generation = 0; generation < count; generation++) {
      for (let tick = 0; tick < 2; tick++) {
        this.pressurizeAll(first, end);
        this.fallAll(first, end);
        this.spreadAll(first, end);
        this.pourAll(first, end);
        this.driftAll(first, end);
      }
      this.tumbleAll(first, end);
      this.generation++;
    }
  }

  pressurizeAll(first, end) {
    for (let cell = first; cell < end; cell++) this.pressurize(cell);
  }

  fallAll(first, end) {
    for (let cell = first; cell < end; cell++) this.fall(cell);
  }

  spreadAll(first, end) {
    for (let cell = first; cell < end; cell++) this.spread(cell);
  }

  pourAll(first, end) {
    for (let cell = first; cell < end; cell++) this.pour(cell);
  }

  driftAll(first, end) {
    for (let cell = first; cell < end; cell++) this.drift(cell);
  }

  tumbleAll(first, end) {
    for (let cell = first; cell < end; cell++) this.tumble(cell);
  }
}
