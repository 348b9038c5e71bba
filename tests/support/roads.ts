// The road graphs of the data folder as arrays, read without cellgraph's parser.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { dataPath } from "./outside.js";

export const ROADS = {
  "New York": { arcs: "NY-euclid.gr.gz", coordinates: "NY-euclid.co.gz", firstId: 1 },
  Rome: { arcs: "rome99.gr", firstId: 1 },
  Bremen: { arcs: "bremen_dist.gr.gz", firstId: 0 },
};

export function roadFile(name) {
  return readFileSync(dataPath(`roads/${name}`));
}

/** The three numbers of each line that starts with `tag`, as three arrays. */
function columnsOf(name, tag) {
  const text = (name.endsWith(".gz") ? gunzipSync(roadFile(name)) : roadFile(name)).toString();
  const columns = [[], [], []];
  for (const match of text.matchAll(new RegExp(`^${tag} +(\\S+) +(\\S+) +(\\S+)`, "gm"))) {
    for (const [index, column] of columns.entries()) column.push(Number(match[index + 1]));
  }
  return columns;
}

export function readRoads(city) {
  const { arcs, coordinates, firstId } = ROADS[city];
  const [starts, ends, weights] = columnsOf(arcs, "a");
  const [from, to] = [starts, ends].map((ids) => Int32Array.from(ids, (id) => id - firstId));
  const nodeCount = 1 + from.reduce((most, node, arc) => Math.max(most, node, to[arc]), 0);
  const [, x, y] = coordinates ? columnsOf(coordinates, "v") : [];
  return { nodeCount, from, to, weights: Float64Array.from(weights), x, y, directed: true };
}
