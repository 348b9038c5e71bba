// The rules. A `Life` is the enemy and a `Network` is the player's base, and both count in the same cells.
// Nothing here knows of the page or the clock, so the same moves always give the same game, in Node too.

import { Life, Network, type NetworkNode, type Point } from "cellgraph";
import { disc, distance, near, onBoard } from "./geometry.js";
import { BOARD_SIZE, LEVELS, type Level } from "./levels.js";

export const TICKS_A_SECOND = 20;
export const CORE = 0;
export const CORE_HEALTH = 12;
export const NEST_HEALTH = 20;
export const ENERGY = { perPacket: 10, required: 30, capacity: 60, decay: 0.07 };
const SHOT_COST = 7;

// In cells.
export const TOWER_RANGE = 11;
/** A tower that can reach a nest fires at it, unless Life is this close. */
const GUARD_RANGE = 5;
const LINK_RANGE = 13;
const SPACING = 4;
const BODY_RADIUS = 1.5;
const BLAST_RADIUS = 2.9;
const NEST_RADIUS = 3;
const NEST_BLAST_RADIUS = 15;

// In ticks.
const CORE_EMIT_EVERY = 5;
const WELL_EMIT_EVERY = 6;
const RELOAD = 6;
const QUICKEN_EVERY = 30 * TICKS_A_SECOND;
export const BLAST_TICKS = 8;

const MOST_LINKS = 3;
const HEAD_START_GENERATIONS = 30;

/** The core, a tower or a working well. */
export type Building = NetworkNode & Point;

/** A recent explosion, for the page to draw. `from` is the tower that fired, if one did. */
export interface Blast extends Point {
  radius: number;
  tick: number;
  from?: Point;
}

/** All that a game needs in order to go on. */
export interface GameState {
  /** An index into `LEVELS`. */
  level: number;
  life: Life;
  network: Network;
  coreHealth: number;
  /** In the order of the level's nests. */
  nestHealth: number[];
}

export class Game {
  readonly state: GameState;
  readonly level: Level;
  blasts: Blast[] = [];

  constructor(state: GameState) {
    this.state = state;
    this.level = LEVELS[state.level];
  }

  static start(level: number): Game {
    const { rule, core, nests } = LEVELS[level];
    const life = new Life({ width: BOARD_SIZE, height: BOARD_SIZE, rule, colors: "multicolor", wrap: false });
    const network = new Network({ routing: "demand", energy: ENERGY });
    network.configure(network.addNode(core), { emitEvery: CORE_EMIT_EVERY });
    const nestHealth = nests.map(() => NEST_HEALTH);
    const game = new Game({ level, life, network, coreHealth: CORE_HEALTH, nestHealth });
    while (life.generation < HEAD_START_GENERATIONS) game.#grow();
    return game;
  }

  get outcome(): "won" | "lost" | undefined {
    if (this.state.coreHealth === 0) return "lost";
    return this.nests.length === 0 ? "won" : undefined;
  }

  /** The nests that still live. */
  get nests(): Level["nests"] {
    return this.level.nests.filter((_, index) => this.state.nestHealth[index] > 0);
  }

  /** The wells that nothing stands on. */
  get wells(): Point[] {
    const { buildings } = this;
    return this.level.wells.filter((well) => near(well, buildings, 0).length === 0);
  }

  /** The core first. Every node of this network was given a position. */
  get buildings(): Building[] {
    const { network } = this.state;
    return network.nodes().map((id) => network.node(id) as Building);
  }

  /** The buildings that use energy. */
  get towers(): Building[] {
    return this.buildings.filter(({ emitEvery }) => emitEvery === 0);
  }

  /** The nearest live cell within `radius`. */
  lifeNear(center: Point, radius: number): Point | undefined {
    const live = disc(center, radius).filter(({ x, y }) => this.state.life.get(x, y) !== 0);
    return near(center, live).at(0);
  }

  /** The tower that a tap on this cell would remove. */
  towerAt(cell: Point): Building | undefined {
    return near(cell, this.towers, SPACING - 1).at(0);
  }

  /** Where a tap on this cell would build: the nearest free spot within reach, and a well if one is close. */
  plan(cell: Point): { site: Point; links: Building[] } | undefined {
    const { buildings, wells } = this;
    const goal = near(cell, wells, SPACING).at(0) ?? cell;
    const [anchor] = near(goal, buildings);
    const share = Math.min(1, LINK_RANGE / distance(anchor, goal));
    const aim = onBoard({
      x: anchor.x + (goal.x - anchor.x) * share,
      y: anchor.y + (goal.y - anchor.y) * share,
    });
    const landmarks = [...buildings, ...this.nests, ...wells];
    for (const site of [...near(aim, wells, SPACING), ...near(aim, disc(aim, 2 * SPACING))]) {
      const links = near(site, buildings, LINK_RANGE).slice(0, MOST_LINKS);
      const isCrowded = landmarks.some((mark) => mark !== site && distance(site, mark) < SPACING);
      if (links.length > 0 && !isCrowded && !this.lifeNear(site, BLAST_RADIUS)) return { site, links };
    }
    return undefined;
  }

  /** The player's only move: it removes the tower there, or else builds one. */
  tap(cell: Point): "built" | "removed" | undefined {
    if (this.outcome) return undefined;
    const { network } = this.state;
    const unwanted = this.towerAt(cell);
    if (unwanted) {
      network.removeNode(unwanted.id);
      return "removed";
    }
    const plan = this.plan(cell);
    if (!plan) return undefined;
    const tower = network.addNode(plan.site);
    for (const link of plan.links) network.addEdge(link.id, tower);
    return "built";
  }

  step(count = 1): void {
    const { network } = this.state;
    for (let made = 0; made < count && !this.outcome; made++) {
      network.step();
      this.blasts = this.blasts.filter(({ tick }) => network.tick - tick < BLAST_TICKS);
      if (network.tick % this.#growEvery === 0) {
        this.#grow();
        this.#overrun();
      }
      for (const id of network.nodes()) {
        if ((network.tick + id) % RELOAD === 0) this.#work(network.node(id) as Building);
      }
    }
  }

  /** Life quickens as time passes, so that no game is a stalemate. */
  get #growEvery(): number {
    return Math.max(1, this.level.growEvery - Math.floor(this.state.network.tick / QUICKEN_EVERY));
  }

  /** Each nest sows a changing third of its cells, so that the Life around it never dies out or settles. */
  #grow(): void {
    const { life } = this.state;
    for (const nest of this.nests) {
      for (const { x, y } of disc(nest, NEST_RADIUS)) {
        if ((x * y + life.generation) % 3 === 0) life.setHue(x, y, nest.hue + 8 * (x - nest.x));
      }
    }
    life.step();
  }

  /** Life destroys what it touches. Packets on the lost links are dropped, and the rest find another way. */
  #overrun(): void {
    for (const building of this.buildings) {
      if (!this.lifeNear(building, BODY_RADIUS)) continue;
      if (building.id === CORE) this.state.coreHealth--;
      else this.state.network.removeNode(building.id);
      this.#blast(building, SPACING);
    }
  }

  /** A tower fires only with energy to spare, so that it stays powered and goes on passing packets along. */
  #work(tower: Building): void {
    const { network, nestHealth } = this.state;
    if (!tower.powered || tower.emitEvery > 0) return;
    if (near(tower, this.level.wells, 0).length > 0) {
      network.configure(tower.id, { emitEvery: WELL_EMIT_EVERY });
      return;
    }
    if (tower.energy < ENERGY.required + SHOT_COST) return;
    const nest = near(tower, this.nests, TOWER_RANGE).at(0);
    const target = this.lifeNear(tower, nest ? GUARD_RANGE : TOWER_RANGE) ?? nest;
    if (!target) return;
    network.spend(tower.id, SHOT_COST);
    this.#blast(target, BLAST_RADIUS, tower);
    if (target === nest && --nestHealth[this.level.nests.indexOf(nest)] === 0) {
      this.#blast(nest, NEST_BLAST_RADIUS);
    }
  }

  #blast(center: Point, radius: number, from?: Point): void {
    for (const { x, y } of disc(center, radius)) this.state.life.set(x, y, 0);
    this.blasts.push({ x: center.x, y: center.y, radius, from, tick: this.state.network.tick });
  }
}
