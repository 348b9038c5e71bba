// Life on one thread. Every run starts from a fresh 50% soup, so that skipping settled areas cannot flatter it.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Life, Pattern } from "cellgraph";
import { watchMemory } from "../../tests/support/memory.js";
import { bgolly, inTemporaryFolder } from "../../tests/support/outside.js";
import { figure, presized, race, report } from "../harness.js";
import { PlainLife } from "../peers/life.js";
import { GENERATIONS, soupOf, speed } from "../soups.js";

/** Plain JS takes as long for any generation of Conway, and half a minute for all of them. */
const PLAIN_GENERATIONS = 8;

function plainSoupOf(life, generations) {
  return {
    prepare() {
      life.randomize({ seed: 1 });
      return new PlainLife(
        life.width,
        life.height,
        life.read(),
        life.colors === "none" ? undefined : life.readHues(),
      );
    },
    run: (plain) => plain.step(generations),
    answer: (plain) => plain.population,
  };
}

function againstPlainJs() {
  const life = presized(() => new Life({ width: 4096, height: 4096 }));
  race({ ours: soupOf(life, PLAIN_GENERATIONS), plain: plainSoupOf(life, PLAIN_GENERATIONS) }, 0);
  const times = race({
    ours: soupOf(life),
    plain: { ...plainSoupOf(life, PLAIN_GENERATIONS), answer: undefined },
  });
  const [ours, plain] = [speed(life, times.ours), speed(life, times.plain, PLAIN_GENERATIONS)];
  const detail = `${figure(ours)} against ${figure(plain)} Gcell/s`;
  report({ work: "Conway, 4096²", value: ours / plain, unit: "times plain JS", atLeast: 330, detail });
}

function multicolor() {
  const life = presized(() => new Life({ width: 2048, height: 2048, colors: "multicolor" }));
  const times = race({ ours: soupOf(life), plain: plainSoupOf(life, GENERATIONS) }, 1);
  const detail = `${figure(speed(life, times.ours))} against ${figure(speed(life, times.plain))} Gcell/s`;
  report({
    work: "Multicolor, 2048²",
    value: times.plain / times.ours,
    unit: "times plain JS",
    atLeast: 25,
    detail,
  });
}

function variants() {
  const rows = {
    "Immigration, 4096²": { options: { colors: "immigration" }, atLeast: 0.35 },
    "Quad, 4096²": { options: { colors: "quad" }, atLeast: 0.15 },
    "Conway, 4033 by 4096": { options: { width: 4033 } },
    "B36/S23, 4096²": { options: { rule: "B36/S23" } },
  };
  const conway = new Life({ width: 4096, height: 4096 });
  for (const [work, { options, atLeast }] of Object.entries(rows)) {
    const life = new Life({ width: 4096, height: 4096, ...options });
    const times = race({ conway: { ...soupOf(conway), answer: undefined }, variant: soupOf(life) }, 3);
    const ours = speed(life, times.variant);
    const value = ours / speed(conway, times.conway);
    report({ work, value, unit: "of our Conway", atLeast, detail: `${figure(ours)} Gcell/s` });
  }
}

function againstGolly(folder) {
  const life = new Life({ width: 4096, height: 4096 });
  life.randomize({ seed: 1 });
  const rle = life.toPattern().format("rle");
  const boards = { plane: rle.replace(/:T\d+,\d+/, ""), torus: rle };
  for (const [board, text] of Object.entries(boards)) {
    const path = join(folder, `${board}.rle`);
    writeFileSync(path, text);
    const golly = (generations) => ({
      run: () => bgolly("-q", "-q", "-a", "QuickLife", "-m", generations, path),
    });
    const times = race(
      { ours: soupOf(life), load: golly(0), golly: golly(GENERATIONS) },
      board === "plane" ? 3 : 1,
    );
    const theirs = times.golly - times.load;
    const detail = `${figure(speed(life, times.ours))} against ${figure(speed(life, theirs))} Gcell/s`;
    const atLeast = board === "plane" ? 8 : undefined;
    report({
      work: "Conway, 4096²",
      value: theirs / times.ours,
      unit: `times QuickLife's ${board}`,
      atLeast,
      detail,
    });
  }
}

function settled() {
  const gun = Pattern.parse(
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
  );
  const life = new Life({ width: 8192, height: 8192 });
  const prepare = () => {
    life.clear();
    life.place(gun);
  };
  const times = race({ soup: soupOf(life, 1000), gun: { prepare, run: () => life.step(1000) } }, 2);
  const detail = `${figure(times.gun)} against ${figure(times.soup)} ms`;
  const work = "A gun on 8192², 1,000 generations";
  report({ work, value: times.soup / times.gun, unit: "times a soup", atLeast: 30, detail });
}

function memory() {
  const { value: life, bytes } = watchMemory(() => new Life({ width: 4096, height: 4096 }));
  life.randomize();
  life.step();
  life.read();
  const value = (8 * bytes()) / 4096 ** 2;
  report({
    work: "Memory, Conway 4096²",
    value,
    unit: "bits a cell",
    atMost: 3,
    detail: `${figure(bytes())} bytes`,
  });
}

// The races with plain JS come before any memory grows: see `presized`.
againstPlainJs();
multicolor();
inTemporaryFolder(againstGolly);
variants();
settled();
memory();
