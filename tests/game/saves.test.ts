import { readFileSync } from "node:fs";
import { Life, Network } from "cellgraph";
import { expect, test } from "vitest";
import { Game } from "../../web/game/game.js";
import { loadGame, saveGame } from "../../web/game/saves.js";
import { play, sensible } from "./players.js";

const fixture = readFileSync(new URL("../fixtures/game/game-v1.json", import.meta.url), "utf8");

function summary({ state }) {
  return { ...state, life: state.life.hash(), network: state.network.hash(), tick: state.network.tick };
}

function edited(changes) {
  return JSON.stringify({ ...JSON.parse(fixture), ...changes });
}

function encoded(simulation) {
  return Buffer.from(simulation.save()).toString("base64");
}

test("a game that is saved and resumed at every move ends as one that is not", () => {
  let resumed = Game.start(0);
  while (!resumed.outcome) {
    resumed = loadGame(saveGame(play(resumed, sensible, { until: resumed.state.network.tick + 1 })));
  }
  expect(summary(resumed)).toEqual(summary(play(Game.start(0), sensible)));
});

test("a version 1 save opens as it was, and can still be won", () => {
  const game = loadGame(fixture);
  expect(summary(game)).toEqual({
    level: 1,
    life: "4391a44dd6a5bbee",
    network: "f36a570fd7137808",
    coreHealth: 12,
    nestHealth: [20, 20, 5],
    tick: 900,
  });
  expect(play(game, sensible, { every: 30 }).outcome).toBe("won");
});

test.each([
  ["cut short", fixture.slice(0, 500)],
  ["null", "null"],
  ["from a later version", edited({ version: 2 })],
  ["on an unknown level", edited({ level: 3 })],
  ["with text for its core's health", edited({ coreHealth: "12" })],
  ["with a nest too many", edited({ nestHealth: [1, 1, 1, 1] })],
  ["with a nest that cannot die", edited({ nestHealth: [1, 1, -1] })],
  ["with an altered board", edited({ life: JSON.parse(fixture).life.replace(/(?<=^.{200}).{4}/, "Zm9v") })],
  ["with a small board", edited({ life: encoded(new Life({ width: 8, height: 80, colors: "multicolor" })) })],
  ["with a board that has no hues", edited({ life: encoded(new Life({ width: 80, height: 80 })) })],
  ["with no core", edited({ network: encoded(new Network()) })],
  [
    "with a core that is nowhere",
    edited({ network: encoded(Network.from({ nodeCount: 1, from: [], to: [] })) }),
  ],
])("a save is refused: %s", (_, text) => {
  expect(() => loadGame(text)).toThrow();
});
