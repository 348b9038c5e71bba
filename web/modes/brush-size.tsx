import type { VNode } from "preact";
import { Slider } from "../ui/controls.js";
import type { Act } from "./mode.js";

/** How many cells across a mode's brushes are, and the slider that sets it. */
export class BrushSize {
  size: number;
  readonly #largest: number;

  constructor(size: number, largest: number) {
    this.size = size;
    this.#largest = largest;
  }

  slider(act: Act): VNode {
    const choose = (size: number): void => act(() => Object.assign(this, { size }));
    return <Slider label="Brush" min={1} max={this.#largest} value={this.size} onChange={choose} />;
  }
}
