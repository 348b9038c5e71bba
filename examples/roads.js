// Routes on a road file: DIMACS, an edge list or JSON, gzipped or not. It finds the place that is hardest
// to reach from a start, and the detour if the first road of that trip is closed.
//
//   node examples/roads.js examples/roads.csv Harbour

import { readFileSync } from "node:fs";
import { Graph } from "cellgraph";

function report(file, startName) {
  const roads = Graph.parse(readFileSync(file));
  const nameOf = (id) => roads.node(id).name ?? id;
  const describe = ({ cost, nodes }) => {
    const names = nodes.map(nameOf);
    if (names.length > 8) names.splice(4, names.length - 7, `(${names.length - 7} more)`);
    return `${cost} by ${names.join(" > ")}`;
  };
  console.log(`${roads.nodeCount} places and ${roads.edgeCount} roads`);

  const start = startName === undefined ? roads.nodes()[0] : roads.find(startName);
  if (start === undefined) throw new Error(`There is no place "${startName ?? ""}" to start from.`);

  // One search gives the cost to everywhere. It is Infinity where no road leads.
  const costs = roads.distances(start);
  const reached = roads.nodes().filter((id) => id !== start && costs[id] < Infinity);
  console.log(`${reached.length} can be reached from ${nameOf(start)}`);
  if (reached.length === 0) return;

  const farthest = reached.reduce((best, id) => (costs[id] > costs[best] ? id : best));
  const route = roads.route(start, farthest);
  console.log(`Farthest: ${describe(route)}`);

  // A graph can be edited between queries.
  roads.removeEdge(route.edges[0]);
  const detour = roads.route(start, farthest);
  console.log(`With its first road closed: ${detour ? describe(detour) : "no route"}`);
}

const [file, startName] = process.argv.slice(2);
if (file === undefined) {
  console.error("Usage: node examples/roads.js FILE [START]");
  process.exit(2);
}
try {
  report(file, startName);
} catch (error) {
  console.error(`${file}: ${error.message}`);
  process.exit(1);
}
