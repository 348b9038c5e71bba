// A game as text, for `localStorage`. The two simulations save and check themselves; this adds the rest.

import { Life, Network } from "cellgraph";
import { CORE, CORE_HEALTH, Game, NEST_HEALTH } from "./game.js";
import { distance, onBoard } from "./geometry.js";
import { BOARD_SIZE, LEVELS } from "./levels.js";

const VERSION = 1;

function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

function isUpTo(value: number, most: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= most;
}

export function saveGame({ state }: Game): string {
  const [life, network] = [state.life.save(), state.network.save()].map(toBase64);
  return JSON.stringify({ version: VERSION, ...state, life, network });
}

/** Throws unless the text is a game that can be played on. */
export function loadGame(text: string): Game {
  const { version, level, coreHealth, nestHealth, ...saves } = JSON.parse(text);
  if (version !== VERSION) throw new Error(`The save has version ${version}, and not ${VERSION}.`);
  const life = Life.load(fromBase64(saves.life));
  const network = Network.load(fromBase64(saves.network));
  const game = new Game({ level, life, network, coreHealth, nestHealth });
  const isSound =
    isUpTo(level, LEVELS.length - 1) &&
    isUpTo(coreHealth, CORE_HEALTH) &&
    nestHealth.length === game.level.nests.length &&
    nestHealth.every((health: number) => isUpTo(health, NEST_HEALTH)) &&
    life.width === BOARD_SIZE &&
    life.height === BOARD_SIZE &&
    life.colors === "multicolor" &&
    network.hasNode(CORE) &&
    game.buildings.every((building) => distance(building, onBoard(building)) === 0);
  if (!isSound) throw new Error("The save does not fit this game.");
  return game;
}
