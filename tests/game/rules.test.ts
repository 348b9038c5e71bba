import { describe, expect, test } from "vitest";
import { CORE, CORE_HEALTH, ENERGY, Game, NEST_HEALTH, TICKS_A_SECOND } from "../../web/game/game.js";
import { distance } from "../../web/game/geometry.js";
import { LEVELS } from "../../web/game/levels.js";
import { idle, play, rush, scatter, sensible } from "./players.js";

describe.each(LEVELS.map(({ name }, level) => ({ name, level })))("on $name", ({ level }) => {
  test("an idle player loses, but not in the first minute", () => {
    const game = play(Game.start(level), idle);
    expect(game.outcome).toBe("lost");
    expect(game.state.network.tick).toBeGreaterThan(60 * TICKS_A_SECOND);
  });

  // Life is chaotic, so any one game can turn on a single tick.
  test("a sensible player mostly wins, with a tap every second or two", () => {
    const outcomes = [20, 25, 30, 35, 40].map(
      (every) => play(Game.start(level), sensible, { every }).outcome,
    );
    expect(outcomes.filter((outcome) => outcome === "won").length).toBeGreaterThanOrEqual(4);
  });
});

test("the first level forgives a slow player", () => {
  expect(play(Game.start(0), sensible, { every: 4 * TICKS_A_SECOND }).outcome).toBe("won");
});

test("the last level is won neither by tapping anywhere nor by rushing at the nests", () => {
  expect([scatter, rush].map((player) => play(Game.start(2), player).outcome)).toEqual(["lost", "lost"]);
});

describe("a tap", () => {
  test("builds where it lands, and another there removes the tower", () => {
    const game = Game.start(0);
    expect(game.tap({ x: 45, y: 60 })).toBe("built");
    expect(game.towers).toMatchObject([{ x: 45, y: 60, powered: false }]);
    expect(game.tap({ x: 46, y: 61 })).toBe("removed");
    expect(game.state.network).toMatchObject({ nodeCount: 1, edgeCount: 0 });
  });

  test("out of reach builds as far that way as a link goes", () => {
    const game = Game.start(0);
    game.tap({ x: 40, y: 0 });
    expect(game.towers).toMatchObject([{ x: 40, y: 55 }]);
  });

  test("on the core builds beside it", () => {
    const game = Game.start(0);
    expect(game.tap(game.level.core)).toBe("built");
    expect(distance(game.towers[0], game.level.core)).toBe(4);
  });

  test("builds nothing where Life covers the ground", () => {
    const game = Game.start(0);
    game.state.life.fill({ x: 0, y: 0, width: 80, height: 80 }, 1);
    expect(game.tap({ x: 45, y: 60 })).toBeUndefined();
  });

  test("near a well takes it, and the well gives energy once it is charged", () => {
    const game = Game.start(0);
    const [well] = game.level.wells;
    for (let taps = 0; taps < 2; taps++) game.tap({ x: well.x + 2, y: well.y - 1 });
    expect(game.buildings.at(-1)).toMatchObject({ ...well, emitEvery: 0 });
    game.step(10 * TICKS_A_SECOND);
    expect(game.buildings.at(-1).emitEvery).toBeGreaterThan(0);
    expect(game.towerAt(well)).toBeUndefined();
  });
});

describe("a tower", () => {
  /** A block, which never changes, and a tower that has no supply. */
  function duel(tower, energy) {
    const game = Game.start(0);
    const { life, network } = game.state;
    life.clear();
    life.fill({ x: 40, y: 30, width: 2, height: 2 }, 1);
    network.configure(network.addNode(tower), { energy });
    game.step(game.level.growEvery);
    return game;
  }

  test("clears Life in range, and pays for the shot", () => {
    const game = duel({ x: 40, y: 40 }, ENERGY.capacity);
    expect(game.state.life.get(40, 30)).toBe(0);
    expect(game.towers[0].energy).toBeCloseTo(ENERGY.capacity - 7 - game.level.growEvery * ENERGY.decay);
  });

  test("holds its fire out of range, or without energy to spare", () => {
    expect(duel({ x: 40, y: 43 }, ENERGY.capacity).state.life.get(40, 31)).toBe(1);
    expect(duel({ x: 40, y: 40 }, ENERGY.required + 5).state.life.get(40, 31)).toBe(1);
  });

  test("is destroyed by Life's touch", () => {
    expect(duel({ x: 40, y: 32 }, 0).state.network.nodes()).toEqual([CORE]);
  });

  test("harms only the nest that it can reach", () => {
    const { state } = duel({ x: 64, y: 25 }, ENERGY.capacity);
    expect(state).toMatchObject({ coreHealth: CORE_HEALTH, nestHealth: [NEST_HEALTH, NEST_HEALTH - 2] });
  });
});

test("a game that has ended takes no more taps or steps", () => {
  const game = play(Game.start(2), idle);
  const { tick } = game.state.network;
  game.state.life.clear();
  game.step(5);
  expect(game.tap({ x: 40, y: 30 })).toBeUndefined();
  expect(game.state.network.tick).toBe(tick);
});
