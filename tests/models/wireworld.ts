const [HEAD, TAIL, WIRE] = [1, 2, 3];

/** The next generation of Wireworld, a cell at a time. */
export function stepWireworld(states, width, height, wrap = { x: false, y: false }) {
  const isHead = (x, y) => {
    const column = wrap.x ? (x + width) % width : x;
    const row = wrap.y ? (y + height) % height : y;
    return column >= 0 && column < width && row >= 0 && row < height && states[row * width + column] === HEAD;
  };
  return states.map((state, index) => {
    if (state === HEAD) return TAIL;
    if (state === TAIL) return WIRE;
    if (state !== WIRE) return state;
    let heads = 0;
    for (const down of [-1, 0, 1]) {
      for (const right of [-1, 0, 1])
        heads += isHead((index % width) + right, Math.floor(index / width) + down);
    }
    return heads === 1 || heads === 2 ? HEAD : WIRE;
  });
}
