// Scripted players. Each looks at the game every so often, and names a cell to tap or none.

import { type Game, TICKS_A_SECOND } from "../../web/game/game.js";
import { distance, near } from "../../web/game/geometry.js";
import { BOARD_SIZE } from "../../web/game/levels.js";

const TEN_MINUTES = 600 * TICKS_A_SECOND;

export function idle() {
  return undefined;
}

/** Taps all over the board. */
export function scatter(game) {
  const turn = game.state.network.tick;
  return { x: (turn * 37 + (turn >> 3)) % BOARD_SIZE, y: (turn * 11 + (turn >> 5) * 7) % BOARD_SIZE };
}

function nearestToBase(game, places) {
  const gap = (place) => distance(place, near(place, game.buildings)[0]);
  return places.toSorted((a, b) => gap(a) - gap(b))[0];
}

function toward(game, goal) {
  const site = goal && game.plan(goal)?.site;
  return site && !game.towerAt(site) ? site : undefined;
}

/** Heads for the nearest nest, and neither takes wells nor guards the core. */
export function rush(game) {
  return toward(game, nearestToBase(game, game.nests));
}

/** Guards what Life comes close to, takes the wells and then the nests, and lets new towers charge first. */
export function sensible(game) {
  const { buildings, towers } = game;
  const { life, network } = game.state;
  const sources = buildings.filter((building) => building.emitEvery > 0);
  const supplied = network.distances(sources.map(({ id }) => id));
  const stranded = towers.find(({ id }) => supplied[id] === Infinity);
  if (stranded) return stranded;

  const live = [];
  life.read().forEach((state, cell) => {
    if (state) live.push({ x: cell % BOARD_SIZE, y: Math.floor(cell / BOARD_SIZE) });
  });
  for (const source of sources) {
    const threat = near(source, live, 9).find((cell) => near(cell, towers, 9).length === 0);
    if (threat && toward(game, threat)) return toward(game, threat);
  }
  if (towers.filter((tower) => !tower.powered).length > 1) return undefined;
  return toward(game, nearestToBase(game, game.wells)) ?? rush(game);
}

/** Plays until the game ends or the clock reaches `until`, with a look at the board `every` so many ticks. */
export function play(game: Game, player, { every = TICKS_A_SECOND, until = TEN_MINUTES } = {}) {
  while (!game.outcome && game.state.network.tick < until) {
    const cell = player(game);
    if (cell) game.tap({ x: cell.x, y: cell.y });
    game.step(every);
  }
  return game;
}
