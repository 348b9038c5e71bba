// Routes between random pairs on New York, against ngraph.path.

import { Graph, Hierarchy } from "cellgraph";
import { pairs } from "../../tests/support/graphs.js";
import { watchMemory } from "../../tests/support/memory.js";
import { readRoads } from "../../tests/support/roads.js";
import { figure, race, report } from "../harness.js";
import { buildNgraph, ngraphRoutes } from "../peers/ngraph.js";

const roads = readRoads("New York");
const graph = Graph.from(roads);
const peer = buildNgraph(roads);

for (const [algorithm, mode, count, atLeast, unit] of [
  ["dijkstra", "dijkstra", 12, 12, "times ngraph.path's Dijkstra"],
  ["astar", "nba", 30, 8, "times ngraph.path's best mode"],
] as const) {
  const queries = pairs(roads.nodeCount, count);
  const ours = {
    run: () => queries.map(([from, to]) => graph.route(from, to, { algorithm })),
    answer: (_, routes) => routes.map(({ cost }) => cost),
  };
  const best = race({ ours, ngraph: ngraphRoutes(peer, mode, queries) }, 2);
  const detail = `${figure(best.ours / count)} ms; ngraph.path ${figure(best.ngraph / count)} ms`;
  report({
    work: `\`route\` by ${algorithm}, New York`,
    value: best.ngraph / best.ours,
    unit,
    atLeast,
    detail,
  });
}

const queries = pairs(roads.nodeCount, 30);
const many = pairs(roads.nodeCount, 3000);
const start = performance.now();
const { value: hierarchy, bytes } = watchMemory(() => Hierarchy.build(graph));
const building = performance.now() - start;
// Thirty routes would stay in the processor's cache, so ours are the same thirty followed by many more.
const ours = {
  run: () => many.map(([from, to]) => hierarchy.route(from, to).cost),
  answer: (_, costs) => costs.slice(0, queries.length),
};
const best = race({ ours, ngraph: ngraphRoutes(peer, "nba", queries) }, 2);
const [ourQuery, theirQuery] = [best.ours / many.length, best.ngraph / queries.length];
report({
  work: "`Hierarchy.route`, New York, unpacked",
  value: theirQuery / ourQuery,
  unit: "times ngraph.path's best mode",
  atLeast: 200,
  detail: `${figure(ourQuery)} ms; ngraph.path ${figure(theirQuery)} ms`,
});
report({
  work: "`Hierarchy.build`, New York",
  value: building / theirQuery,
  unit: "of ngraph.path's best queries",
  atMost: 400,
  detail: `${figure(building / 1000)} s`,
});
report({
  work: "Memory of `Hierarchy.build`, New York",
  value: bytes() / 1e6,
  unit: "MB",
  atMost: 500,
  detail: `the builder's and the result's, with ${figure(hierarchy.shortcutCount)} shortcuts`,
});
