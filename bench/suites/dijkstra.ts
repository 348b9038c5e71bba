// Whole trees of distances against plain JS, on ordinary and on awkward weights, and a graph's memory.

import { Graph } from "cellgraph";
import { lattice, pairs, tangle, WEIGHTS } from "../../tests/support/graphs.js";
import { watchMemory } from "../../tests/support/memory.js";
import { seededRandom } from "../../tests/support/random.js";
import { readRoads } from "../../tests/support/roads.js";
import { figure, presized, race, report } from "../harness.js";
import { PlainDijkstra } from "../peers/dijkstra.js";

function compare(work, data, atLeast) {
  const sources = pairs(data.nodeCount, 2).flat();
  const trees = (solver) => ({
    run: () => sources.map((source) => solver.distances(source)),
    answer: (_, distances) => distances,
  });
  const best = race(
    { ours: trees(presized(() => Graph.from(data))), plain: trees(new PlainDijkstra(data)) },
    4,
  );
  const detail = `${figure(best.ours / sources.length)} ms; plain JS ${figure(best.plain / sources.length)} ms`;
  report({
    work: `\`distances\`, ${work}`,
    value: best.plain / best.ours,
    unit: "times plain JS",
    atLeast,
    detail,
  });
}

const roads = readRoads("New York");
const random = seededRandom(1);
compare("New York", roads, 2);
for (const kind of ["mostly 0", "spread over 12 orders of magnitude"]) {
  compare(
    `New York, weights ${kind}`,
    { ...roads, weights: roads.weights.map(() => WEIGHTS[kind](random)) },
    1,
  );
  compare(`lattice, weights ${kind}`, lattice(400, WEIGHTS[kind]), 1);
}
compare("New York, one huge weight", { ...roads, weights: roads.weights.with(1000, 1e300) }, 1);
compare("lattice, equal weights", lattice(400), 1);
compare("random graph", { ...tangle(100_000, 500_000), directed: true }, 1);

const { value: graph, bytes } = watchMemory(() => Graph.from(roads));
graph.distances(0);
graph.route(0, roads.nodeCount - 1, { algorithm: "astar" });
report({
  work: "Memory, New York with positions, after searches",
  value: bytes() / graph.edgeCount,
  unit: "bytes an arc",
  atMost: 64,
  detail: `${figure(bytes() / 2 ** 20)} MiB`,
});
