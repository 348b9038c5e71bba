// Dijkstra's algorithm.

import { Adjacency } from "../graph/adjacency";
import { Graph } from "../graph/graph";
import { Mark, Search } from "./search";

/**
 * From the search's sources, along `arcs`, makes final every distance up to `limit` and up to that of `target`,
 * which may be NONE. Higher distances may be too high. False if memory is short.
 */
export function runDijkstra(graph: Graph, arcs: Adjacency, search: Search, target: i32, limit: f64): bool {
  const queue = search.queue;
  const distances = search.distances;
  const weights = graph.weights;
  if (!queue.reserve(search.touchedCount)) return false;
  for (let index = 0; index < search.touchedCount; index++) queue.push(0, search.touched[index]);
  while (queue.size > 0 && queue.minKey <= search.horizon(target, limit)) {
    const node = queue.pop();
    if (search.marks[node]) continue;
    search.marks[node] = <u8>Mark.Scanned;
    if (!queue.reserve(arcs.degree(node))) return false;
    const distance = distances[node];
    for (let arc = arcs.start(node), end = arcs.end(node); arc < end; arc++) {
      const neighbor = arcs.neighbor(arc);
      const offer = distance + weights[arcs.edge(arc)];
      if (offer >= distances[neighbor]) continue;
      search.improve(neighbor, offer);
      queue.push(offer, neighbor);
    }
  }
  return true;
}
