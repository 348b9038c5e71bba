// Life on the unbounded plane as a set of "x,y" keys.

export const keyOf = (x, y) => `${x},${y}`;
export const pointOf = (key) => {
  const [x, y] = key.split(",").map(Number);
  return { x, y };
};

/** `birth` and `survival` are arrays of neighbour counts. */
export function nextPlane(live, { birth, survival }) {
  const counts = new Map([...live].map((key) => [key, 0]));
  for (const { x, y } of [...live].map(pointOf)) {
    for (const dy of [-1, 0, 1]) {
      for (const dx of dy === 0 ? [-1, 1] : [-1, 0, 1]) {
        const key = keyOf(x + dx, y + dy);
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
    }
  }
  const lives = (key) => (live.has(key) ? survival : birth).includes(counts.get(key));
  return new Set([...counts.keys()].filter(lives));
}

export function boundsOf(live) {
  if (live.size === 0) return undefined;
  const points = [...live].map(pointOf);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}
