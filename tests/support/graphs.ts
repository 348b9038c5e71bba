// Graphs and checks that the tests and benchmarks of routing share.

import { ok, strictEqual } from "node:assert";
import { seededRandom } from "./random.js";

/** Ways to draw a weight, from a source of numbers between 0 and 1. */
export const WEIGHTS = {
  equal: () => 1,
  "small whole": (random) => Math.floor(random() * 4),
  fractional: (random) => 0.1 + random(),
  "mostly 0": (random) => (random() < 0.8 ? 0 : 1 + Math.floor(random() * 100)),
  "spread over 12 orders of magnitude": (random) => 10 ** (12 * random()),
};

/** Arrays for a square lattice of two-way edges. */
export function lattice(side, weigh = WEIGHTS.equal, seed = 1) {
  const random = seededRandom(seed);
  const data = { nodeCount: side * side, from: [], to: [], weights: [], x: [], y: [] };
  for (let node = 0; node < data.nodeCount; node++) {
    const [column, row] = [node % side, Math.floor(node / side)];
    data.x.push(column);
    data.y.push(row);
    for (const neighbor of [column + 1 < side && node + 1, row + 1 < side && node + side]) {
      if (!neighbor) continue;
      data.from.push(node);
      data.to.push(neighbor);
      data.weights.push(weigh(random));
    }
  }
  return data;
}

/** Arrays for a graph whose edges join any two nodes, and of which half are one-way. */
export function tangle(nodeCount, edgeCount, weigh = WEIGHTS.fractional, seed = 1) {
  const random = seededRandom(seed);
  const draw = (value) => Array.from({ length: edgeCount }, value);
  const node = () => Math.floor(random() * nodeCount);
  return {
    nodeCount,
    from: draw(node),
    to: draw(node),
    weights: draw(() => weigh(random)),
    directed: draw(() => random() < 0.5),
  };
}

/** Seeded pairs of nodes. */
export function pairs(nodeCount, count, seed = 1) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => [0, 0].map(() => Math.floor(random() * nodeCount)));
}

/** Throws unless `route` leads from `source` to `target` along the graph's edges, at the cost it claims. */
export function assertWalkable(graph, route, source, target) {
  strictEqual(route.nodes[0], source);
  strictEqual(route.nodes.at(-1), target);
  strictEqual(route.nodes.length, route.edges.length + 1);
  strictEqual(new Set(route.nodes).size, route.nodes.length, "the route visits a node twice");
  let cost = 0;
  route.edges.forEach((id, index) => {
    const { from, to, weight, directed } = graph.edge(id);
    const [here, next] = [route.nodes[index], route.nodes[index + 1]];
    ok((from === here && to === next) || (!directed && from === next && to === here), `edge ${id} is astray`);
    cost += weight;
  });
  strictEqual(route.cost, cost);
}
