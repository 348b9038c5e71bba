// The maps. Positions are in cells, on a square board.

import type { Point } from "cellgraph";

export const BOARD_SIZE = 80;

export interface Level {
  name: string;
  /** The birth and survival rule by which Life spreads. */
  rule: string;
  /** Ticks between generations, at first. */
  growEvery: number;
  core: Point;
  /** Where Life comes from, each with a hue in degrees that its offspring inherit. */
  nests: (Point & { hue: number })[];
  /** Where a tower becomes another source of energy. */
  wells: Point[];
}

export const LEVELS: readonly Level[] = [
  {
    name: "Thicket",
    rule: "B3/S12345",
    growEvery: 11,
    core: { x: 40, y: 68 },
    nests: [
      { x: 16, y: 18, hue: 325 },
      { x: 64, y: 14, hue: 265 },
    ],
    wells: [
      { x: 21, y: 53 },
      { x: 57, y: 45 },
    ],
  },
  {
    name: "Bramble",
    rule: "B368/S2345",
    growEvery: 14,
    core: { x: 12, y: 68 },
    nests: [
      { x: 13, y: 13, hue: 350 },
      { x: 66, y: 13, hue: 310 },
      { x: 68, y: 66, hue: 265 },
    ],
    wells: [
      { x: 12, y: 45 },
      { x: 36, y: 68 },
      { x: 42, y: 38 },
    ],
  },
  {
    name: "Wildfire",
    rule: "B34/S234",
    growEvery: 17,
    core: { x: 40, y: 40 },
    nests: [
      { x: 9, y: 10, hue: 345 },
      { x: 70, y: 9, hue: 305 },
      { x: 71, y: 70, hue: 260 },
      { x: 10, y: 71, hue: 130 },
    ],
    wells: [
      { x: 40, y: 17 },
      { x: 63, y: 40 },
      { x: 40, y: 63 },
      { x: 17, y: 40 },
    ],
  },
];
