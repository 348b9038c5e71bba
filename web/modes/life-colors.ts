import type { Life, LifeColors } from "cellgraph";
import type { Board } from "cellgraph/canvas";

/** A colour that can be drawn with. */
export interface Paint {
  readonly name: string;
  readonly color: string;
  /** How far round the board's colours it lies, from 0 up to 1. */
  readonly turns: number;
}

function evenly(...paints: [name: string, color: string][]): Paint[] {
  return paints.map(([name, color], index) => ({ name, color, turns: index / paints.length }));
}

/** Migration and Quad take theirs from Okabe and Ito's set, which colour-blind people can tell apart. */
export const PAINTS: Record<LifeColors, Paint[]> = {
  none: evenly(["Live", "#e6edf3"]),
  immigration: evenly(["Blue", "#56b4e9"], ["Orange", "#e69f00"]),
  quad: evenly(["Blue", "#56b4e9"], ["Red", "#d55e00"], ["Yellow", "#f0e442"], ["Green", "#009e73"]),
  multicolor: evenly(
    ["Red", "#ff4040"],
    ["Yellow", "#ffff40"],
    ["Green", "#40ff40"],
    ["Cyan", "#40ffff"],
    ["Blue", "#6a6aff"],
    ["Magenta", "#ff40ff"],
  ),
};

/** Hues are counted in about this many cells. On a larger board, evenly spaced rows stand for the rest. */
const SAMPLED_CELLS = 100_000;

/** The live cells nearest to each of the board's paints. */
export function countByPaint(life: Life): number[] {
  if (life.colors !== "multicolor") return life.census().slice(1);
  const { width, height } = life;
  const counts = PAINTS.multicolor.map(() => 0);
  const stride = Math.ceil((width * height) / SAMPLED_CELLS);
  const rows = stride === 1 ? height : 1;
  for (let y = 0; y < height; y += stride * rows) {
    const region = { x: 0, y, width, height: rows };
    const [states, hues] = [life.read({ region }), life.readHues({ region })];
    for (let cell = 0; cell < states.length; cell++) {
      if (states[cell]) counts[Math.round((hues[cell] * counts.length) / 360) % counts.length] += stride;
    }
  }
  return counts;
}

/** A Multicolor board without its dead cells, which are the pixels with no channel at even half strength. */
export function withoutTrails(life: Life): Board {
  return {
    width: life.width,
    height: life.height,
    render(target, options) {
      life.render(target, options);
      const { data } = target;
      for (let at = 0; at < data.length; at += 4) {
        if ((data[at] | data[at + 1] | data[at + 2]) < 128) data[at + 3] = 0;
      }
    },
  };
}
