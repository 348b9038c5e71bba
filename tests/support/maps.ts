// The Moving AI maps of the data folder, and their scenarios.

import { readFileSync } from "node:fs";
import { dataPath } from "./outside.js";

export const MAP_NAMES = ["arena", "brc202d", "Aftershock", "dustwallowkeys", "maze512-32-0"];

export function readMap(name) {
  return readFileSync(dataPath(`maps/${name}.map`), "utf8");
}

/** Pairs of ends, each with the rounded length of a shortest route. */
export function readScenarios(name) {
  const [, ...lines] = readFileSync(dataPath(`maps/${name}.map.scen`), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => {
    const [x, y, goalX, goalY, length] = line.trim().split(/\s+/).slice(4).map(Number);
    return { from: { x, y }, to: { x: goalX, y: goalY }, length };
  });
}
