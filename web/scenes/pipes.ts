// Layouts of pipes, in the notation of `Pipes.fromText`.

import { Pipes, type PipesOptions } from "cellgraph";

const WIDTH = 48;
const HEIGHT = 30;
const WARM_UP = 80;

/** A layout in the middle of a board with room to draw, run until its pipes have filled. */
function centered(rows: readonly string[], options?: Pick<PipesOptions, "emitEvery">): Pipes {
  const layout = Pipes.fromText(rows.join("\n"), options);
  const { width, height } = layout;
  const pipes = new Pipes({ width: WIDTH, height: HEIGHT, ...options });
  pipes.write(layout.read(), {
    region: { x: (WIDTH - width) >> 1, y: (HEIGHT - height) >> 1, width, height },
  });
  pipes.step(WARM_UP);
  return pipes;
}

const FACTORY = [
  "E##########...........#########L#######C",
  "..........#...........#........#........",
  "..........#...........#........#........",
  "E#########L###........#........########C",
  ".............#........#.................",
  ".............#........#.................",
  ".............L########L........########C",
  ".............#........#........#........",
  ".............#........#........#........",
  "E#############........#########L#######C",
  "...............................#........",
  "...............................#........",
  "E####..#####..#####............########C",
  "....#..#...#..#...#.....................",
  "....#..#...#..#...#.....................",
  "....#..#...#..#...#......##############C",
  "....#..#...#..#...#......#..............",
  "....#..#...#..#...#......#..............",
  "....####...####...#######L#############C",
];

const FAIR_SHARES = [
  "......................#########C",
  "......................#.........",
  "...........###########L.........",
  "...........#..........#.........",
  "...........#..........#########C",
  "...........#....................",
  "...........#....................",
  "E##########L###################C",
  "...........#....................",
  "...........#....................",
  "...........#..........#########C",
  "...........#..........#.........",
  "...........###########L########C",
  "......................#.........",
  "......................#########C",
];

const BOTTLENECK = [
  "E###############..................",
  "...............#..................",
  "...............#..................",
  "...............#..................",
  "...............#..................",
  "E##############L#################C",
  "...............#..................",
  "...............#..................",
  "...............#..................",
  "...............#..................",
  "E###############..................",
];

const REPAIRS = [
  "E###############...##############C",
  "..................................",
  "..................................",
  "..................................",
  "E################################E",
  "..................................",
  "..................................",
  "..................................",
  "....................#############C",
  "....................#.............",
  "E####################.............",
  "....................#.............",
  "....................#############C",
];

export const pipeScenes = [
  {
    name: "Factory",
    note: "Emitters send packets, links merge them and share them out in turn, and consumers take them.",
    create: (): Pipes => centered(FACTORY, { emitEvery: 10 }),
  },
  {
    name: "Fair shares",
    note: "A link serves its outlets in turn, so each branch gets a third, however many consumers it has.",
    create: (): Pipes => centered(FAIR_SHARES),
  },
  {
    name: "Bottleneck",
    note: "Three emitters send more than one pipe carries. The link fills and the pipes back up, but nothing is lost.",
    create: (): Pipes => centered(BOTTLENECK),
  },
  {
    name: "Repairs",
    note: "A gap, a head-on collision and a fork with no link. Mend them, and the count of dropped packets stops.",
    create: (): Pipes => centered(REPAIRS),
  },
];
