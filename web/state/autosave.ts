// Keeps each mode's work in IndexedDB, under the mode's id, as `{ now, origin }`: two stored scenes.

import { createStore, get, set, type UseStore } from "idb-keyval";
import type { Mode } from "../modes/mode.js";
import type { Snapshot } from "./snapshot.js";
import { decodeScene, encodeScene } from "./stored.js";

interface Entry {
  now: Uint8Array;
  origin: Uint8Array;
}

const LAST_MODE = "last mode";

export class Autosave {
  readonly #store: UseStore = createStore("cellgraph", "playground");
  readonly #warn: (message: string) => void;
  /** Modes whose newest state has yet to be written. */
  readonly #waiting = new Set<Mode>();
  #writing = false;
  #warned = false;

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  /** Whether everything handed to `save` has been dealt with. */
  get idle(): boolean {
    return !this.#writing;
  }

  lastMode(): Promise<unknown> {
    return this.#attempt(() => get(LAST_MODE, this.#store));
  }

  async rememberMode(mode: Mode): Promise<void> {
    await this.#attempt(() => set(LAST_MODE, mode.id, this.#store));
  }

  /** Brings back a mode's work, if there is any. Work that cannot be read is set aside, not overwritten. */
  async restore(mode: Mode): Promise<void> {
    const entry = await this.#attempt(() => get<Entry>(mode.id, this.#store));
    if (entry === undefined) return;
    try {
      const snapshot = decodeScene(entry.now);
      mode.resume({ snapshot, origin: decodeScene(entry.origin) });
      mode.speed = snapshot.speed;
    } catch (error) {
      this.#warn(`Your last ${mode.title} scene could not be opened. ${(error as Error).message}`);
      await this.#attempt(() => set(`${mode.id} (unreadable)`, entry, this.#store));
    }
  }

  /** Writes at once, or as soon as the write in progress ends. */
  async save(mode: Mode): Promise<void> {
    this.#waiting.add(mode);
    if (this.#writing) return;
    this.#writing = true;
    for (const next of this.#waiting) {
      this.#waiting.delete(next);
      const encode = (snapshot: Snapshot): Uint8Array =>
        encodeScene({ ...snapshot, mode: next.id, speed: next.speed });
      await this.#attempt(() => {
        const { snapshot, origin } = next.moment();
        return set(next.id, { now: encode(snapshot), origin: encode(origin) }, this.#store);
      });
    }
    this.#writing = false;
  }

  async #attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch {
      if (!this.#warned) {
        this.#warn(
          "This browser's storage is blocked or full, so a reload will lose your work. Export keeps it.",
        );
      }
      this.#warned = true;
      return undefined;
    }
  }
}
