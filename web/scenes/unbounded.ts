import { HashLife, Pattern } from "cellgraph";
import type { Scene } from "../modes/mode.js";
import { stamp } from "./stamps.js";

function plane(rle: string, rule = "B3/S23"): () => HashLife {
  return () => HashLife.fromPattern(Pattern.parse(rle), { rule });
}

export const unboundedScenes: Scene<HashLife>[] = [
  {
    name: "Glider gun",
    note: "One glider every 30 generations, for ever. Keep doubling the step, and pass a trillion generations.",
    create: () => HashLife.fromPattern(stamp("Glider gun")),
  },
  {
    name: "Acorn",
    note: "Seven cells that take 5,206 generations to settle.",
    settings: { doublings: 1 },
    create: () => HashLife.fromPattern(stamp("Acorn")),
  },
  {
    name: "One long line",
    note: "A row of 2,048 cells unfolds into Sierpinski's triangle.",
    settings: { doublings: 2 },
    create: plane("2048o!"),
  },
  {
    name: "Switch engine",
    note: "A five by five square that sets off across the plane, laying blocks without end.",
    settings: { doublings: 3 },
    create: plane("3obo$o$3b2o$b2obo$obobo!"),
  },
  {
    name: "Replicator",
    note: "Under B1357/S1357 every pattern makes copies of itself. Pause at a power of two.",
    create: plane("b3o$o3bo$5o$o3bo$o3bo!", "B1357/S1357"),
  },
  { name: "Empty", note: "Draw, stamp, or drop a pattern file here.", create: () => new HashLife() },
];
