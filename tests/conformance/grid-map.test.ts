import { GridMap } from "cellgraph";
import { describe, expect, it } from "vitest";
import { walkCost } from "../models/grid-map.js";
import { MAP_NAMES, readMap, readScenarios } from "../support/maps.js";

/** The map as the file's own letters give it. */
function modelOf(text) {
  const rows = text.trim().split(/\r?\n/).slice(4);
  const letters = [...rows.join("")];
  return {
    width: rows[0].length,
    height: rows.length,
    diagonals: true,
    costs: letters.map((letter) => ("@OT".includes(letter) ? Infinity : 1)),
    water: letters.map((letter) => letter === "W"),
  };
}

describe.each(MAP_NAMES)("the Moving AI map %s", (name) => {
  const [map, model] = [GridMap.parse(readMap(name)), modelOf(readMap(name))];
  const inWall = ({ x, y }) => model.costs[y * model.width + x] === Infinity;
  const all = readScenarios(name);
  const scenarios = all.filter(({ from, to }) => !inWall(from) && !inWall(to));
  const every = (stride) => scenarios.filter((_, index) => index % stride === 0);

  it.each([
    ["jump", 1],
    ["astar", 10],
    ["dijkstra", 50],
  ])("has real routes of the published lengths by %s, in one scenario of %i", (algorithm, stride) => {
    const wrong = every(stride).filter(({ from, to, length }) => {
      const { cost, cells } = map.route(from, to, { algorithm });
      const joins = JSON.stringify([cells[0], cells.at(-1)]) === JSON.stringify([from, to]);
      return !(joins && Math.abs(cost - length) < 0.01 && cost === walkCost(model, cells));
    });
    expect(wrong).toEqual([]);
  });

  it("has flow fields with the published lengths", () => {
    for (const { from, to, length } of every(100)) {
      expect(Math.abs(map.flowField(to).distance(from.x, from.y) - length)).toBeLessThan(0.01);
    }
  });

  it("has no route in the scenarios that end in a wall", () => {
    const walled = all.filter(({ from, to }) => inWall(from) || inWall(to));
    expect(walled.map(({ from, to }) => map.route(from, to))).toEqual(
      Array(name === "dustwallowkeys" ? 6 : 0).fill(undefined),
    );
  });
});
