import { EnergyMode } from "./energy.js";
import { GraphMode } from "./graph.js";
import { LifeMode } from "./life.js";
import { MazeMode } from "./maze.js";
import type { Mode } from "./mode.js";
import { PipesMode } from "./pipes.js";
import { SandboxMode } from "./sandbox.js";
import { UnboundedMode } from "./unbounded.js";
import { WireworldMode } from "./wireworld.js";

export const life = new LifeMode();
export const unbounded = new UnboundedMode();
export const wireworld = new WireworldMode();
export const pipes = new PipesMode();
export const sandbox = new SandboxMode();
export const graph = new GraphMode();
export const energy = new EnergyMode();
export const maze = new MazeMode();

/** In the order of the tabs. The page opens on the first. */
export const MODES: readonly Mode[] = [life, unbounded, wireworld, pipes, sandbox, graph, energy, maze];
