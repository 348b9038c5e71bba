import * as check from "../core/check.js";
import { CellgraphError } from "../core/error.js";
import type { Region, Size } from "../core/geometry.js";
import { formatHash } from "../core/simulation.js";
import type { Grid, ReadOptions, RenderOptions, RenderTarget, WriteOptions } from "./grid.js";
import { clipRegion, regionOnBoard } from "./regions.js";
import { type Frame, type FrameKernel, renderBoard } from "./render.js";
import { type BandTransfer, checkCellArray, readCells, writeCells } from "./transfer.js";

/** @internal How `BaseGrid` reaches a kernel. Every argument has been checked, and no region is empty. */
export interface GridDriver extends Size {
  readonly kernel: FrameKernel;
  /** States run from 0 to one below this. */
  readonly stateCount: number;
  /** A colour for each state, and for anything else that the renderer draws. */
  readonly palette: readonly string[];
  get(x: number, y: number): number;
  fill(region: Region, state: number): void;
  /** Returns to the state of a new board with the same settings. */
  clear(): void;
  read: BandTransfer;
  write: BandTransfer;
  /** Makes `count` steps, from 1 to 2^30, of which the first starts at `generation`. */
  step(count: number, generation: number): void;
  paint(frame: Frame): void;
  hash(): bigint;
}

const MAX_STEPS_A_CALL = 2 ** 30;

/** What the four grids share: the checks and the bookkeeping of the `Grid` interface. */
export abstract class BaseGrid implements Grid {
  readonly #driver: GridDriver;
  #generation = 0;

  /** @internal */
  protected constructor(driver: GridDriver) {
    this.#driver = driver;
  }

  get width(): number {
    return this.#driver.width;
  }

  get height(): number {
    return this.#driver.height;
  }

  get generation(): number {
    return this.#generation;
  }

  get palette(): readonly string[] {
    return [...this.#driver.palette];
  }

  get(x: number, y: number): number {
    this.checkCell(x, y);
    return this.#driver.get(x, y);
  }

  set(x: number, y: number, state: number): void {
    this.checkCell(x, y);
    this.#driver.fill({ x, y, width: 1, height: 1 }, this.#checkState("state", state));
  }

  clear(): void {
    this.#driver.clear();
    this.#generation = 0;
  }

  fill(region: Region, state: number): void {
    const clipped = clipRegion(region, this);
    this.#checkState("state", state);
    if (clipped.width > 0 && clipped.height > 0) this.#driver.fill(clipped, state);
  }

  read(options?: ReadOptions): Uint8Array {
    const driver = this.#driver;
    return readCells(driver.kernel, this, Uint8Array, options, (band, pointer) => driver.read(band, pointer));
  }

  write(states: Uint8Array, options?: WriteOptions): void {
    const driver = this.#driver;
    const { stateCount } = driver;
    const region = regionOnBoard(check.options("options", options, ["region"]).region, this);
    checkCellArray("states", states, Uint8Array, region);
    for (let cell = 0; cell < states.length; cell++) {
      if (states[cell] >= stateCount) this.#checkState(`states[${cell}]`, states[cell]);
    }
    writeCells(driver.kernel, region, Uint8Array, states, (band, pointer) => driver.write(band, pointer));
  }

  render(target: RenderTarget, options?: RenderOptions): void {
    const driver = this.#driver;
    const request = { target, options, defaultPalette: driver.palette };
    renderBoard(driver.kernel, this, request, (frame) => driver.paint(frame));
  }

  step(count = 1): void {
    const last = this.#generation + check.wholeNumber("count", count, 0);
    if (last > Number.MAX_SAFE_INTEGER) {
      throw new CellgraphError("LIMIT", `${count} more steps would pass the last generation, 2^53 - 1.`);
    }
    while (this.#generation < last) {
      const steps = Math.min(last - this.#generation, MAX_STEPS_A_CALL);
      this.#driver.step(steps, this.#generation);
      this.#generation += steps;
    }
  }

  hash(): string {
    return formatHash(this.#driver.hash());
  }

  abstract save(): Uint8Array;

  /** @internal Sets the clock of a board that comes from a save or a pattern. */
  protected startAt(generation: number): void {
    this.#generation = check.wholeNumber("generation", generation, 0);
  }

  /** @internal */
  protected checkCell(x: number, y: number): void {
    check.wholeNumber("x", x, 0, this.width - 1);
    check.wholeNumber("y", y, 0, this.height - 1);
  }

  #checkState(name: string, state: number): number {
    return check.wholeNumber(name, state, 0, this.#driver.stateCount - 1);
  }
}
