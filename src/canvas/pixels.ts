import { contextOf } from "./surface.js";

/** Pixels that code fills, on their way to a canvas. The buffer is kept from frame to frame. */
export class Pixels {
  readonly #context = contextOf(document.createElement("canvas"));
  #image = new ImageData(1, 1);

  /** The buffer, at this size. Its content is whatever it last held. */
  resize(width: number, height: number): ImageData {
    if (this.#image.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
    }
    return this.#image;
  }

  /** Draws the buffer over a rectangle of `context`, blended and with hard edges. */
  draw(context: CanvasRenderingContext2D, x: number, y: number, width: number, height: number): void {
    const image = this.#image;
    const { canvas } = this.#context;
    if (canvas.width !== image.width || canvas.height !== image.height) {
      Object.assign(canvas, { width: image.width, height: image.height });
    }
    this.#context.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, x, y, width, height);
  }
}
