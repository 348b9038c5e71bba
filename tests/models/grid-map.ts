// A map as plain arrays, and its cheapest routes by relaxing every step until nothing improves.

/** What a step between two cells costs, or Infinity if it is not allowed. */
export function stepCost({ width, height, diagonals, costs, water }, from, to) {
  const open = (x, y) =>
    x >= 0 &&
    y >= 0 &&
    x < width &&
    y < height &&
    costs[y * width + x] < Infinity &&
    water?.[y * width + x] === water?.[from.y * width + from.x];
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (Math.max(across, down) !== 1 || (across + down === 2 && !diagonals)) return Infinity;
  if (!(open(from.x, from.y) && open(to.x, to.y) && open(from.x, to.y) && open(to.x, from.y)))
    return Infinity;
  return costs[to.y * width + to.x] * Math.sqrt(across + down);
}

/** Row by row: the cost from each cell to the nearest goal. */
export function distancesTo(model, goals) {
  const { width, costs } = model;
  const distances = costs.map(() => Infinity);
  const waiting = goals.filter(({ x, y }) => costs[y * width + x] < Infinity);
  for (const { x, y } of waiting) distances[y * width + x] = 0;
  for (const to of waiting) {
    for (let side = 0; side < 9; side++) {
      const from = { x: to.x + (side % 3) - 1, y: to.y + Math.floor(side / 3) - 1 };
      const distance = distances[to.y * width + to.x] + stepCost(model, from, to);
      if (!(distance < distances[from.y * width + from.x])) continue;
      distances[from.y * width + from.x] = distance;
      waiting.push(from);
    }
  }
  return distances;
}

/** What walking along cells costs: Infinity if a step is not allowed. */
export function walkCost(model, cells) {
  return cells.slice(1).reduce((sum, cell, index) => sum + stepCost(model, cells[index], cell), 0);
}
