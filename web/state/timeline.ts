// Stepping back. Simulations only run forwards, but they are deterministic: an earlier moment is the last
// checkpoint before it, stepped again. Checkpoints follow every edit, and otherwise come just often enough to
// keep that replay short.

import { pushBounded, type Snapshot } from "./snapshot.js";

export interface Checkpoint {
  readonly time: bigint;
  readonly snapshot: Snapshot;
}

/** Milliseconds of stepping between checkpoints. */
const LONGEST_REPLAY = 100;
/** Stepping gets at least this many times as long as checkpoints take, so they never slow a large board. */
const WORK_A_CHECKPOINT = 20;

export class Timeline {
  #checkpoints: Checkpoint[] = [];
  /** Milliseconds of stepping until the next checkpoint is due. */
  #allowance = 0;

  clear(): void {
    this.#checkpoints = [];
    this.#allowance = 0;
  }

  /** Notes that the world at `time` is no longer what stepping made it. */
  edited(time: bigint): void {
    this.#checkpoints = this.#checkpoints.filter((checkpoint) => checkpoint.time < time);
    this.#allowance = 0;
  }

  /** Runs `step`, which starts at `time`, after a checkpoint if one is due. */
  record(time: bigint, snapshot: () => Snapshot, step: () => void): void {
    if (this.#allowance <= 0) {
      const start = performance.now();
      pushBounded(this.#checkpoints, { time, snapshot: snapshot() });
      this.#allowance = Math.max(LONGEST_REPLAY, WORK_A_CHECKPOINT * (performance.now() - start));
    }
    const start = performance.now();
    step();
    this.#allowance -= performance.now() - start;
  }

  /** The earliest time that can be reached, or undefined if nothing is recorded. */
  get start(): bigint | undefined {
    return this.#checkpoints[0]?.time;
  }

  /** The last checkpoint at or before `time`. */
  before(time: bigint): Checkpoint | undefined {
    return this.#checkpoints.findLast((checkpoint) => checkpoint.time <= time);
  }
}
