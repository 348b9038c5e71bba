// ngraph.graph and ngraph.path, used as their manuals say.

import createGraph from "ngraph.graph";
import path from "ngraph.path";

export function buildNgraph({ nodeCount, from, to, weights, x, y }) {
  const graph = createGraph();
  for (let node = 0; node < nodeCount; node++) graph.addNode(node, { x: x[node], y: y[node] });
  for (let arc = 0; arc < from.length; arc++) graph.addLink(from[arc], to[arc], weights[arc]);
  return graph;
}

function straightLine({ data: first }, { data: second }) {
  const across = first.x - second.x;
  const down = first.y - second.y;
  return Math.sqrt(across * across + down * down);
}

/** A contestant that answers `queries` by Dijkstra's algorithm, or in ngraph.path's best mode. */
export function ngraphRoutes(graph, mode: "dijkstra" | "nba", queries) {
  const options = { oriented: true, distance: (_from, _to, link) => link.data };
  const finder =
    mode === "nba" ? path.nba(graph, { ...options, heuristic: straightLine }) : path.aStar(graph, options);
  // Its paths run from the target back to the source, and come without a cost.
  const costOf = (nodes) =>
    nodes.slice(1).reduce((cost, node, index) => cost + graph.getLink(node.id, nodes[index].id).data, 0);
  return {
    run: () => queries.map(([from, to]) => finder.find(from, to)),
    answer: (_, paths) => paths.map(costOf),
  };
}
