// Edits and short queries must cost about the same on a graph a hundred times larger, and saves must grow linearly.

import { Graph } from "cellgraph";
import { lattice } from "../../tests/support/graphs.js";
import { figure, race, report } from "../harness.js";

const EDITS = 20_000;

/** Builds a spur, routes along it by both algorithms, and takes it down again. */
function editAndRoute(graph) {
  for (let edit = 0; edit < EDITS; edit++) {
    const node = graph.addNode({ x: -1, y: 0 });
    graph.setWeight(graph.addEdge(node, edit % 50), 60);
    graph.route(node, (edit % 50) + 2, { algorithm: edit % 2 ? "astar" : "dijkstra" });
    graph.removeNode(node);
  }
}

const [small, medium, large] = [70, 221, 700].map((side) => Graph.from(lattice(side)));
const edits = race(
  { small: { run: () => editAndRoute(small) }, large: { run: () => editAndRoute(large) } },
  3,
);
report({
  work: "Edits and a short route, on a graph 100 times larger",
  value: edits.large / edits.small,
  unit: "times the time",
  atMost: 2,
  detail: `${figure((1000 * edits.large) / EDITS)} µs on ${figure(large.nodeCount)} nodes`,
});

const roundTrip = (graph) => ({ run: () => Graph.load(graph.save()) });
const saves = race({ medium: roundTrip(medium), large: roundTrip(large) }, 3);
report({
  work: "Saving and loading a graph 10 times larger",
  value: saves.large / saves.medium,
  unit: "times the time",
  atMost: 15,
  detail: `${figure(saves.large)} ms for ${figure(large.edgeCount)} edges`,
});
