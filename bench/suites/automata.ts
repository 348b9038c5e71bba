// Wireworld, the sandbox and pipes. The races against plain JS come first, before any memory has grown.

import { Pipes, Sandbox, Wireworld } from "cellgraph";
import { seededRandom } from "../../tests/support/random.js";
import { figure, presized, race, report } from "../harness.js";
import { PlainSandbox, PlainWireworld } from "../peers/automata.js";

function restarted(grid, states, generations, answer) {
  return {
    prepare() {
      grid.clear();
      grid.write(states);
    },
    run: () => grid.step(generations),
    answer: answer && (() => answer(grid)),
  };
}

/** Half the cells conduct, and electrons keep moving all over the board. */
function wireworld() {
  const [side, generations] = [2048, 16];
  const random = seededRandom(1);
  const states = Uint8Array.from(
    { length: side * side },
    () => [0, 0, 0, 0, 1, 2, 3, 3][Math.floor(random() * 8)],
  );
  const board = presized(() => new Wireworld({ width: side, height: side }));
  const times = race(
    {
      ours: restarted(board, states, generations, (grid) => grid.read()),
      plain: {
        prepare: () => new PlainWireworld(side, side, states),
        run: (plain) => plain.step(generations),
        answer: (plain) => plain.read(),
      },
    },
    3,
  );
  const [ours, plain] = [times.ours, times.plain].map((time) =>
    figure((side * side * generations) / time / 1e6),
  );
  const detail = `${ours} against ${plain} Gcell/s`;
  report({
    work: "Wireworld, dense 2048²",
    value: times.plain / times.ours,
    unit: "times plain JS",
    atLeast: 50,
    detail,
  });
}

/** Blocks of 16 by 16 cells, of every material, dropped from all over the board: no tile can sleep. */
function busyScene(side) {
  const { empty, water, floor, lava, steam, ice, sand } = Sandbox.states;
  const materials = [...Array(7).fill(empty), ...Array(8).fill(water), floor, lava, steam, ice, sand];
  const random = seededRandom(2);
  const blocks = Array.from(
    { length: (side / 16) ** 2 },
    () => materials[Math.floor(random() * materials.length)],
  );
  return Uint8Array.from(
    { length: side * side },
    (_, cell) => blocks[(Math.floor(cell / side) >> 4) * (side / 16) + ((cell % side) >> 4)],
  );
}

function sandbox() {
  const [side, generations] = [1024, 16];
  const states = busyScene(side);
  const board = presized(() => new Sandbox({ width: side, height: side }));
  const fields = (grid) => ["water", "lava", "steam", "sand"].map((material) => grid.readField(material));
  const times = race(
    {
      ours: restarted(board, states, generations, fields),
      plain: {
        prepare: () => new PlainSandbox(side, side, states),
        run: (plain) => plain.step(generations),
        answer: fields,
      },
    },
    3,
  );
  const [busy, plain] = [times.ours / generations, times.plain / generations];
  const detail = `${figure(busy)} against ${figure(plain)} ms a generation`;
  report({ work: "Sandbox, busy 1024²", value: plain / busy, unit: "times plain JS", atLeast: 4, detail });

  // A board that is wholly at rest costs nothing to speak of, so one tap keeps dripping into a cup.
  board.clear();
  board.fill({ x: 0, y: side / 2, width: side, height: side / 2 }, Sandbox.states.water);
  board.fill({ x: 500, y: 100, width: 24, height: 24 }, Sandbox.states.floor);
  board.fill({ x: 501, y: 100, width: 22, height: 23 }, Sandbox.states.empty);
  board.step(2);
  const drip = () => {
    for (let generation = 0; generation < 100; generation++) {
      board.add(512, 90, "water", 0.1);
      board.step();
    }
  };
  const resting = race({ resting: { run: drip } }).resting / 100;
  const work = "Sandbox, 1024² at rest but for one tap";
  report({
    work,
    value: resting / busy,
    unit: "of a busy one",
    atMost: 0.1,
    detail: `${figure(resting)} ms a generation`,
  });
}

function pipes() {
  const [side, generations] = [1024, 100];
  const line = `E${`${"#".repeat(30)}L`.repeat(33).slice(0, side - 2)}C`;
  const board = Pipes.fromText(`${line}\n.\n`.repeat(side / 2));
  board.step(side + 100);
  const time = race({ ours: { run: () => board.step(generations) } }, 3).ours / generations;
  const { inFlight } = board.ledger;
  const detail = `${figure(time)} ms a generation with ${figure(inFlight)} packets`;
  report({
    work: "Pipes, 1024² of full lines",
    value: inFlight / time / 1e3,
    unit: "million packet moves a second",
    detail,
  });
}

wireworld();
sandbox();
pipes();
