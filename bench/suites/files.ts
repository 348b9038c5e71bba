// Loading New York against ngraph.graph, and how reading, writing and saving grow with ten times the content.

import {
  Graph,
  GridMap,
  HashLife,
  Hierarchy,
  Life,
  Network,
  Pattern,
  Pipes,
  Sandbox,
  Wireworld,
} from "cellgraph";
import { lattice } from "../../tests/support/graphs.js";
import { seededRandom } from "../../tests/support/random.js";
import { ROADS, readRoads, roadFile } from "../../tests/support/roads.js";
import { figure, race, report } from "../harness.js";
import { buildNgraph } from "../peers/ngraph.js";

const GROWTH = 10;
/** Linear work takes 10 times as long, somewhat more once it leaves the cache. Quadratic work takes 100. */
const MOST_GROWTH = 25;
const USUAL_CELLS = 512 * 512;
const USUAL_EDGES = 20_000;

function loadNewYork() {
  const { arcs, coordinates } = ROADS["New York"];
  const [file, options, arrays] = [
    roadFile(arcs),
    { coordinates: roadFile(coordinates) },
    readRoads("New York"),
  ];
  const best = race(
    {
      ours: {
        run: () => Graph.parse(file, options),
        answer: (_, graph) => [graph.nodeCount, graph.edgeCount],
      },
      ngraph: {
        run: () => buildNgraph(arrays),
        answer: (_, graph) => [graph.getNodesCount(), graph.getLinksCount()],
      },
    },
    3,
  );
  report({
    work: "Loading New York, with positions, from its gzip files",
    value: best.ngraph / best.ours,
    unit: "times ngraph.graph from arrays",
    atLeast: 1,
    detail: `${figure(best.ours)} ms; ngraph.graph ${figure(best.ngraph)} ms`,
  });
}

/** Times `write` and `read` on the usual value and on the large one, and reports the one that grows more. */
function growth(work, [usual, large], write, read) {
  const [usualFile, largeFile] = [write(usual), write(large)];
  const best = race(
    {
      writeUsual: { run: () => write(usual) },
      writeLarge: { run: () => write(large) },
      readUsual: { run: () => read(usualFile) },
      readLarge: { run: () => read(largeFile) },
    },
    2,
  );
  const times = (small, big) => `${figure(small)} and ${figure(big)} ms`;
  report({
    work: `${work}, at ${GROWTH} times the size`,
    value: Math.max(best.writeLarge / best.writeUsual, best.readLarge / best.readUsual),
    unit: "times as long",
    atMost: MOST_GROWTH,
    detail: `out ${times(best.writeUsual, best.writeLarge)}; in ${times(best.readUsual, best.readLarge)}`,
  });
}

function bothSizes(usual, create) {
  return [create(usual), create(GROWTH * usual)];
}

function square(cells) {
  const side = Math.round(Math.sqrt(cells));
  return { width: side, height: side };
}

function soup(cells) {
  const life = new Life(square(cells));
  life.randomize({ seed: 1, density: 0.3 });
  return life;
}

/** A board with state 1 wherever the soup is live. */
function filled(Class, cells) {
  const grid = new Class(square(cells));
  grid.write(soup(cells).read());
  return grid;
}

function randomGraph(edges) {
  const random = seededRandom(edges);
  const nodeCount = edges / 4;
  const ends = () => Array.from({ length: edges }, () => Math.floor(random() * nodeCount));
  const names = Array.from({ length: nodeCount }, (_, node) => `town ${node}`);
  return Graph.from({ nodeCount, from: ends(), to: ends(), weights: ends(), names, directed: true });
}

function hierarchyOfLattice(edges) {
  const weigh = (random) => 1 + Math.floor(random() * 1000);
  return Hierarchy.build(Graph.from(lattice(square(edges / 2).width, weigh, edges)));
}

loadNewYork();

const soups = bothSizes(USUAL_CELLS, soup);
const patterns = soups.map((life) => life.toPattern());
growth("`toPattern` and `fromPattern`", soups, (life) => life.toPattern(), Life.fromPattern);
for (const format of ["rle", "plaintext", "life106", "macrocell"]) {
  growth(`A soup as ${format}`, patterns, (pattern) => pattern.format(format), Pattern.parse);
}

const graphs = bothSizes(USUAL_EDGES, randomGraph);
for (const format of ["dimacs", "csv", "graphology"]) {
  growth(
    `A graph as ${format}`,
    graphs,
    (graph) => graph.format(format),
    (text) => Graph.parse(text),
  );
}

for (const [Class, values] of [
  [Life, bothSizes(16 * USUAL_CELLS, soup)],
  [HashLife, patterns.map((pattern) => HashLife.fromPattern(pattern, { rule: "B3/S23" }))],
  ...[Wireworld, Pipes, Sandbox].map((Grid) => [
    Grid,
    bothSizes(USUAL_CELLS, (cells) => filled(Grid, cells)),
  ]),
  [GridMap, soups.map((life) => GridMap.fromGrid(life))],
  [Graph, graphs],
  [Network, graphs.map((graph) => Network.fromGraph(graph))],
  [Hierarchy, bothSizes(USUAL_EDGES, hierarchyOfLattice)],
]) {
  growth(
    `Saving a ${Class.name}`,
    values,
    (value) => value.save(),
    (bytes) => Class.load(bytes),
  );
}
