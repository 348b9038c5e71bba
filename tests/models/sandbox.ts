// The sandbox's motion as docs/sandbox.md words it, a cell and a stage at a time, with no tiles and no sleep.
// It is on flat typed arrays because the benchmark also races it.

const FULL = 2 ** 22;
const GRAVITY = FULL / 128;
const NEARLY_FULL = (FULL / 16) * 15;
const CHOKING = 64 * FULL;
const [WATER, FLOOR, LAVA, STEAM, ICE, SAND] = [1, 2, 3, 4, 5, 6];
const { abs, min, max, imul } = Math;

function saltOf(seed) {
  let word = BigInt.asUintN(64, BigInt(seed) + 0x9e3779b97f4a7c15n);
  word = BigInt.asUintN(64, (word ^ (word >> 30n)) * 0xbf58476d1ce4e5b9n);
  word = BigInt.asUintN(64, (word ^ (word >> 27n)) * 0x94d049bb133111ebn);
  return Number(BigInt.asIntN(32, word ^ (word >> 31n)));
}

function luck(salt, x, y) {
  let bits = (salt + imul(x, 0x9e3779b1) + imul(y, 0x7f4a7c15)) | 0;
  bits = imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

function accelerate(flow, push, keep) {
  return ((imul(flow, keep) + (max(min(push, 2 * FULL), -2 * FULL) << 6)) / 256) | 0;
}

function rise(lower, upper) {
  return min(((lower - upper + (upper < CHOKING ? FULL / 4 : 0)) / 8) | 0, (lower + 7) >> 3);
}

export class SandboxModel {
  /** `states` has a state for each cell, row by row. A border of floor goes round them. */
  constructor(width, height, states, seed = 0) {
    this.width = width;
    this.height = height;
    this.row = width + 2;
    this.generation = 0;
    this.salt = saltOf(seed);
    const size = this.row * (height + 2);
    const words = () => new Int32Array(size);
    // Lava is a negative amount of liquid. `right` and `down` are the flows out of those sides.
    this.liquid = words();
    this.steam = words();
    this.stored = words();
    this.right = words();
    this.down = words();
    this.solid = new Uint8Array(size).fill(FLOOR);
    // As they were at the start of the tick. The pressure is -1 where liquid cannot enter.
    this.pressure = words().fill(-1);
    this.hot = new Uint8Array(size);
    this.oldSteam = words();
    this.oldSolid = this.solid.slice();
    for (const [cell, state] of states.entries()) this.set(cell % width, Math.floor(cell / width), state);
  }

  index(x, y) {
    return (y + 1) * this.row + x + 1;
  }

  set(x, y, state) {
    const cell = this.index(x, y);
    const above = cell - this.row;
    this.liquid[cell] = state === WATER ? FULL : state === LAVA ? -FULL : 0;
    this.steam[cell] = state === STEAM ? FULL : 0;
    this.solid[cell] = state === FLOOR || state === ICE || state === SAND ? state : 0;
    this.stored[cell] =
      this.liquid[cell] && abs(this.liquid[above]) > FULL / 2 ? this.stored[above] + GRAVITY : 0;
    this.right[cell] = this.right[cell - 1] = this.down[cell] = this.down[above] = 0;
  }

  /** What `Sandbox.readField` gives for a material. */
  readField(material) {
    const amountOf = {
      water: (cell) => max(this.liquid[cell], 0) / FULL,
      lava: (cell) => max(-this.liquid[cell], 0) / FULL,
      steam: (cell) => this.steam[cell] / FULL,
      sand: (cell) => Number(this.solid[cell] === SAND),
    }[material];
    return Float32Array.from(this.cells(), amountOf);
  }

  cells() {
    const { width, height } = this;
    return Array.from({ length: width * height }, (_, cell) =>
      this.index(cell % width, Math.floor(cell / width)),
    );
  }

  /** Visits the cells in the given order, at every stage. */
  step(order = this.cells()) {
    const tick = [this.pressurize, this.fall, this.spread, this.pour, this.drift];
    for (const stage of [...tick, ...tick, this.tumble]) for (const cell of order) stage.call(this, cell);
    this.generation++;
  }

  gain(cell) {
    return this.right[cell - 1] - this.right[cell] + this.down[cell - this.row] - this.down[cell];
  }

  pressurize(cell) {
    const { right, down } = this;
    const amount = abs(this.liquid[cell]);
    const open = !this.solid[cell] && this.steam[cell] < CHOKING;
    this.oldSteam[cell] = this.steam[cell];
    this.oldSolid[cell] = this.solid[cell];
    this.hot[cell] = open && this.liquid[cell] < 0 ? 1 : 0;
    let stored = 0;
    if (amount > FULL / 2) {
      const moving = right[cell - 1] | right[cell] | down[cell - this.row] | down[cell];
      stored =
        this.stored[cell] + (moving ? ((amount - FULL) / 256) | 0 : 0) - (max(NEARLY_FULL - amount, 0) >> 5);
      stored = min(max(stored, 0), ((cell / this.row) | 0) * GRAVITY);
    }
    this.stored[cell] = stored;
    this.pressure[cell] = open ? (amount >> 7) + max(stored + amount - FULL + (this.gain(cell) >> 2), 0) : -1;
  }

  fall(cell) {
    const { pressure, hot } = this;
    const below = cell + this.row;
    const upper = min(abs(this.liquid[cell]), 2 * FULL);
    const lower = min(abs(this.liquid[below]), 2 * FULL);
    let flow = 0;
    if (upper | lower && pressure[cell] >= 0 && pressure[below] >= 0) {
      flow = accelerate(
        this.down[cell],
        pressure[cell] - pressure[below] + GRAVITY,
        hot[cell] | hot[below] ? 240 : 252,
      );
      const room = NEARLY_FULL - lower - this.stored[below];
      if (room >= 0) flow = max(flow, min(room, hot[cell] ? (upper + 7) >> 3 : (upper + 3) >> 2));
      flow = max(min(flow, (upper + 1) >> 1), -(lower >> 1));
    }
    this.down[cell] = flow;
  }

  spare(cell) {
    const given = max(this.down[cell], 0) - min(this.down[cell - this.row], 0);
    return max(min(abs(this.liquid[cell]), 2 * FULL) - given * (this.hot[cell] ? 8 : 4), 0) >> 1;
  }

  spread(cell) {
    const { pressure, hot } = this;
    const next = cell + 1;
    let flow = 0;
    if (this.liquid[cell] | this.liquid[next] && pressure[cell] >= 0 && pressure[next] >= 0) {
      flow = accelerate(this.right[cell], pressure[cell] - pressure[next], hot[cell] | hot[next] ? 240 : 254);
      flow = flow > 0 ? min(flow, this.spare(cell)) : max(flow, 0 - this.spare(next));
    }
    this.right[cell] = flow;
  }

  /** The lava in a flow into a cell from a neighbour. */
  lavaIn(cell, neighbor, flow) {
    return this.hot[flow > 0 ? neighbor : cell] ? flow : 0;
  }

  pour(cell) {
    const { hot, row, right, down } = this;
    const total = abs(this.liquid[cell]) + this.gain(cell);
    if (this.liquid[cell] >= 0 && !(hot[cell - 1] | hot[cell + 1] | hot[cell - row] | hot[cell + row])) {
      this.liquid[cell] = total;
      return;
    }
    let lava = max(0 - this.liquid[cell], 0);
    lava += this.lavaIn(cell, cell - 1, right[cell - 1]) + this.lavaIn(cell, cell + 1, 0 - right[cell]);
    lava += this.lavaIn(cell, cell - row, down[cell - row]) + this.lavaIn(cell, cell + row, 0 - down[cell]);
    this.liquid[cell] = 0 - lava;
    this.steam[cell] += total - lava;
  }

  drift(cell) {
    const { oldSteam: old, solid, row } = this;
    const here = old[cell];
    if (solid[cell] || !(here | old[cell - 1] | old[cell + 1] | old[cell - row] | old[cell + row])) return;
    let steam = this.steam[cell];
    if (!solid[cell - 1]) steam += ((old[cell - 1] - here) / 4) | 0;
    if (!solid[cell + 1]) steam += ((old[cell + 1] - here) / 4) | 0;
    if (!solid[cell + row]) steam += rise(old[cell + row], here);
    if (!solid[cell - row]) steam -= rise(here, old[cell - row]);
    this.steam[cell] = steam;

    const cold =
      solid[cell - 1] === ICE ||
      solid[cell + 1] === ICE ||
      solid[cell - row] === ICE ||
      solid[cell + row] === ICE;
    if (!cold || here === 0 || this.liquid[cell] < 0) return;
    const fromWall = min((cell % row) - 1, row - 2 - (cell % row));
    if ((luck(this.salt, fromWall, ((cell / row) | 0) - 1) + this.generation) & 31) return;
    const drop = max(min(steam, FULL - this.liquid[cell]), 0);
    this.liquid[cell] += drop;
    this.steam[cell] -= drop;
  }

  tumble(cell) {
    const { oldSolid: old, row } = this;
    if (old[cell] !== SAND) return;
    const chance = luck(this.salt, this.generation, -1);
    const y = ((cell / row) | 0) - 1;
    let target = cell + row;
    if (old[target]) {
      const way = luck(chance, -1, y) & 1 ? 1 : -1;
      if ((old[target] === SAND && !old[target + row]) || old[cell + way] || old[target + way]) return;
      target += way;
    } else if ((luck(chance, (cell % row) - 1, y) & 7) >= (abs(this.liquid[target]) > FULL / 2 ? 4 : 7)) {
      return;
    }
    for (const plane of [this.liquid, this.steam, this.stored]) {
      plane[cell] = plane[target];
      plane[target] = 0;
    }
    this.solid[cell] = 0;
    this.solid[target] = SAND;
    const splash = min(abs(this.liquid[cell]), FULL) >> 1;
    if (this.isAiry(cell - 1)) this.right[cell - 1] = 0 - splash;
    if (this.isAiry(cell + 1)) this.right[cell] = splash;
  }

  isAiry(cell) {
    return this.pressure[cell] >= 0 && this.pressure[cell] < GRAVITY / 2;
  }
}
