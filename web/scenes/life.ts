import { Life, type LifeOptions, type Pattern, type Point, type Size } from "cellgraph";
import type { Scene } from "../modes/mode.js";
import { scatter } from "./scatter.js";
import { stamp } from "./stamps.js";

export const SOUP = "Soup";
/** In per cent. */
export const DEFAULT_DENSITY = 35;
export const DEFAULT_SEED = 1;

/** A board that fills the screen with cells about `pixels` across, and is at least `least` cells each way. */
function boardFor(screen: Size, pixels: number, least: number): Size {
  const cell = Math.max(1, Math.min(pixels, screen.width / least, screen.height / least));
  const side = (length: number): number => Math.max(least, Math.round(length / cell));
  return { width: side(screen.width), height: side(screen.height) };
}

export function soup(options: LifeOptions, seed = DEFAULT_SEED, percent = DEFAULT_DENSITY): Life {
  const life = new Life(options);
  life.randomize({ seed, density: percent / 100 });
  return life;
}

/** Makes a cell live, in the colour that lies `turns` of the way round the board's colours. */
export function setColor(life: Life, { x, y }: Point, turns: number): void {
  const states = { none: 1, immigration: 2, quad: 4, multicolor: 0 }[life.colors];
  if (states === 0) life.setHue(x, y, turns * 360);
  else life.set(x, y, 1 + (Math.floor(turns * states) % states));
}

/** The same cells and rule with other options, coloured by their direction from the middle. */
export function colorWheel(life: Life, options: Pick<LifeOptions, "colors">): Life {
  const { width, height, rule, wrap } = life;
  const wheel = new Life({ width, height, rule, wrap, ...options });
  life.read().forEach((state, cell) => {
    if (state === 0) return;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    setColor(wheel, { x, y }, Math.atan2(x - width / 2 + 0.5, y - height / 2 + 0.5) / (2 * Math.PI) + 0.5);
  });
  return wheel;
}

function placeInColor(life: Life, pattern: Pattern, corner: Point, turns: number): void {
  for (const { x, y } of pattern.cells()) setColor(life, { x: corner.x + x, y: corner.y + y }, turns);
}

function crossfire(screen: Size): Life {
  const life = new Life({ ...boardFor(screen, 5, 120), colors: "multicolor" });
  const gun = stamp("Glider gun");
  const [right, bottom] = [life.width - gun.width - 6, life.height - gun.height - 6];
  placeInColor(life, gun, { x: 6, y: 6 }, 0.1);
  placeInColor(life, gun.transformed({ flip: "horizontal" }), { x: right, y: 11 }, 0.55);
  placeInColor(life, gun.transformed({ flip: "vertical" }), { x: 13, y: bottom }, 0.4);
  placeInColor(life, gun.transformed({ rotate: 180 }), { x: right - 9, y: bottom - 2 }, 0.88);
  return life;
}

/** Round patches of soup, each of one hue, under a rule that makes them grow. */
function colonies(screen: Size, rule: string): Life {
  const life = new Life({ ...boardFor(screen, 4, 120), colors: "multicolor", rule });
  const random = scatter(5);
  for (let colony = 0; colony < 14; colony++) {
    const left = Math.floor((((colony + 0.5) * 0.618034) % 1) * (life.width - 12));
    const top = Math.floor(((colony + 0.5) / 14) * (life.height - 12));
    const turns = random();
    for (let cell = 0; cell < 144; cell++) {
      if (random() < 0.5) setColor(life, { x: left + (cell % 12), y: top + Math.floor(cell / 12) }, turns);
    }
  }
  return life;
}

export const lifeScenes: Scene<Life>[] = [
  {
    name: SOUP,
    note: "Random cells in random colours. Newborns take after their parents, so families claim territory.",
    create: (screen) => soup({ ...boardFor(screen, 4, 120), colors: "multicolor" }),
  },
  {
    name: "Colour wheel",
    note: "A soup coloured by direction. Gliders carry their hue into foreign parts.",
    create: (screen) => colorWheel(soup(boardFor(screen, 4, 120)), { colors: "multicolor" }),
  },
  {
    name: "Four nations",
    note: "Quad Life. Where three colours meet, their child takes the fourth.",
    create: (screen) => colorWheel(soup(boardFor(screen, 5, 100)), { colors: "quad" }),
  },
  {
    name: "Crossfire",
    note: "Four glider guns, whose colours blend where their streams meet.",
    create: crossfire,
  },
  {
    name: "Labyrinth",
    note: "Under the rule B3/S12345, colonies grow corridors until they meet.",
    create: (screen) => colonies(screen, "B3/S12345"),
  },
  {
    name: "Empty",
    note: "Draw something, or stamp a well-known pattern.",
    create: (screen) => new Life({ ...boardFor(screen, 10, 48), colors: "multicolor" }),
  },
];
