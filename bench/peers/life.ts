// Life as a careful programmer writes it in plain JS: a byte a cell in two typed arrays, with a border that is
// copied before each generation, so that the inner loop has no modulo and no test for an edge.

/** Lays `values` out inside a border one cell wide. */
function withBorder(Type, values, width, height) {
  const padded = new Type((width + 2) * (height + 2));
  for (let y = 0; y < height; y++)
    padded.set(values.subarray(y * width, (y + 1) * width), (y + 1) * (width + 2) + 1);
  return padded;
}

function wrapBorder(cells, width, height) {
  const stride = width + 2;
  for (let row = stride; row <= height * stride; row += stride) {
    cells[row] = cells[row + width];
    cells[row + width + 1] = cells[row + 1];
  }
  cells.copyWithin(0, height * stride, (height + 1) * stride);
  cells.copyWithin((height + 1) * stride, stride, 2 * stride);
}

/** The next state, by neighbours plus nine if alive. A table has no branch to mispredict. */
const CONWAY = Uint8Array.of(0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0);

function stepCells(cells, next, width, height) {
  const stride = width + 2;
  for (let y = 1; y <= height; y++) {
    for (let at = y * stride + 1, end = at + width; at < end; at++) {
      const above = cells[at - stride - 1] + cells[at - stride] + cells[at - stride + 1];
      const below = cells[at + stride - 1] + cells[at + stride] + cells[at + stride + 1];
      next[at] = CONWAY[above + below + cells[at - 1] + cells[at + 1] + 9 * cells[at]];
    }
  }
}

function stepHues(cells, next, hues, width, height) {
  const stride = width + 2;
  const around = Int32Array.of(-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1);
  for (let y = 1; y <= height; y++) {
    for (let at = y * stride + 1, end = at + width; at < end; at++) {
      if (next[at] <= cells[at]) continue;
      let sumX = 0;
      let sumY = 0;
      for (let side = 0; side < 8; side++) {
        if (cells[at + around[side]] === 0) continue;
        sumX += Math.cos(hues[at + around[side]]);
        sumY += Math.sin(hues[at + around[side]]);
      }
      hues[at] = Math.atan2(sumY, sumX);
    }
  }
}

export class PlainLife {
  /** With `degrees`, a hue for each cell, it is Multicolor. */
  constructor(width, height, states, degrees?) {
    Object.assign(this, { width, height });
    this.cells = withBorder(Uint8Array, states, width, height);
    this.next = new Uint8Array(this.cells.length);
    const radians = degrees?.map((hue) => ((hue || 0) * Math.PI) / 180);
    this.hues = radians && withBorder(Float32Array, radians, width, height);
  }

  step(count) {
    const { width, height, hues } = this;
    for (let generation = 0; generation < count; generation++) {
      const { cells, next } = this;
      wrapBorder(cells, width, height);
      stepCells(cells, next, width, height);
      if (hues) {
        wrapBorder(hues, width, height);
        stepHues(cells, next, hues, width, height);
      }
      [this.cells, this.next] = [next, cells];
    }
  }

  get population() {
    let count = 0;
    for (let y = 1; y <= this.height; y++) {
      for (let x = 1; x <= this.width; x++) count += this.cells[y * (this.width + 2) + x];
    }
    return count;
  }
}
