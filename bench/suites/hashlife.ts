// HashLife against Golly's, each with its default 256 MiB, starting cold and taking one step.
// Golly's time is by its own clock, so it leaves out starting the program and reading the file, as ours does.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { HashLife, Pattern } from "cellgraph";
import { bgolly, gollyPath } from "../../tests/support/outside.js";
import { figure, race, report } from "../harness.js";

const WORK: [file: string, power: number][] = [
  ["HashLife/metapixel-galaxy.mc.gz", 20],
  ["Life/Signal-Circuitry/Turing-Machine-3-state.rle", 20],
  ["Life/Methuselahs/lidka-predecessor.rle", 15],
];

for (const [file, power] of WORK) {
  const path = gollyPath(`Patterns/${file}`);
  const pattern = Pattern.parse(readFileSync(path));
  let golly = Infinity;
  const { ours } = race(
    {
      ours: {
        prepare: () => HashLife.fromPattern(pattern),
        run: (life: HashLife) => life.step(2 ** power),
        answer: (life: HashLife) => life.population,
      },
      golly: {
        run: () => bgolly("-a", "HashLife", "-b", "-m", 2 ** power, "-i", 2 ** power, path),
        answer(_, output: string) {
          const [, loaded, stepped, counted] = output.trim().split("\n").slice(-4);
          golly = Math.min(golly, 1000 * (Number.parseFloat(stepped) - Number.parseFloat(loaded)));
          return BigInt(counted.split("pop ")[1].replaceAll(",", ""));
        },
      },
    },
    3,
  );
  report({
    work: `HashLife, ${basename(file).split(".")[0]}, 2^${power} generations`,
    detail: `${figure(ours)} ms; bgolly ${figure(golly)} ms`,
    value: golly / ours,
    unit: "times Golly's HashLife",
    atLeast: 0.7,
  });
}
