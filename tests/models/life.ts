// Life, cell by cell, as its rules are written. It shares no code with the kernel.

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy])).filter(([dx, dy]) => dx || dy);

function countsOf(rule) {
  const [, birth, survival] = /^B(\d*)\/S(\d*)$/.exec(rule);
  return { birth: [...birth].map(Number), survival: [...survival].map(Number) };
}

/** The indices of a cell's live neighbours, once for each direction in which they lie. */
export function parentsOf({ width, height, wrap }, cells, index) {
  const parents = [];
  for (const [dx, dy] of AROUND) {
    let x = (index % width) + dx;
    let y = Math.floor(index / width) + dy;
    if (wrap.x) x = (x + width) % width;
    if (wrap.y) y = (y + height) % height;
    if (x >= 0 && x < width && y >= 0 && y < height && cells[y * width + x]) parents.push(y * width + x);
  }
  return parents;
}

function inheritedState(states) {
  const repeated = states.find((state, index) => states.indexOf(state) < index);
  return repeated ?? [1, 2, 3, 4].find((state) => !states.includes(state));
}

export function nextStates(options, cells) {
  const { birth, survival } = countsOf(options.rule);
  const hasStates = options.colors === "immigration" || options.colors === "quad";
  return cells.map((state, index) => {
    const parents = parentsOf(options, cells, index);
    if (state) return survival.includes(parents.length) ? state : 0;
    if (!birth.includes(parents.length)) return 0;
    return hasStates ? inheritedState(parents.map((parent) => cells[parent])) : 1;
  });
}

/** The direction, in degrees, and the length of the sum of the hues' unit vectors. */
export function circularMean(hues) {
  const x = hues.reduce((sum, hue) => sum + Math.cos((hue * Math.PI) / 180), 0);
  const y = hues.reduce((sum, hue) => sum + Math.sin((hue * Math.PI) / 180), 0);
  return { hue: ((Math.atan2(y, x) * 180) / Math.PI + 360) % 360, length: Math.hypot(x, y) };
}

/** The signed degrees from one hue to another, the short way round. */
export function turnBetween(from, to) {
  return ((to - from + 540) % 360) - 180;
}
