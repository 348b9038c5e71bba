import type { RenderOptions, RenderTarget, Size } from "cellgraph";
import type { Board } from "cellgraph/canvas";

export type Channels = readonly [red: number, green: number, blue: number];

export function channelsOf(color: string): Channels {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  return [red, green, blue];
}

/** A colour for each cell of a board, which a view can show. */
export class CellPicture implements Board {
  readonly width: number;
  readonly height: number;
  readonly #bytes: Uint8ClampedArray;
  readonly #prepare: () => void;

  /** `prepare` brings the picture up to date, just before it is drawn. */
  constructor({ width, height }: Size, prepare: () => void) {
    this.width = width;
    this.height = height;
    this.#bytes = new Uint8ClampedArray(4 * width * height).fill(255);
    this.#prepare = prepare;
  }

  /** Lays a colour over a cell, covering it by `share`, from 0 to 1. */
  tint(cell: number, color: Channels, share: number): void {
    for (let channel = 0; channel < 3; channel++) {
      this.#bytes[4 * cell + channel] += (color[channel] - this.#bytes[4 * cell + channel]) * share;
    }
  }

  render({ data, width, height }: RenderTarget, { viewport }: RenderOptions): void {
    this.#prepare();
    const view = viewport ?? { x: 0, y: 0, width: this.width, height: this.height };
    const [cells, pixels] = [new Uint32Array(this.#bytes.buffer), new Uint32Array(data.buffer)];
    for (let row = 0; row < height; row++) {
      const start = Math.floor(view.y + ((row + 0.5) * view.height) / height) * this.width;
      for (let column = 0; column < width; column++) {
        pixels[row * width + column] =
          cells[start + Math.floor(view.x + ((column + 0.5) * view.width) / width)];
      }
    }
  }
}
