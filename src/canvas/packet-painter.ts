import type { Network } from "../network/index.js";
import type { Frame } from "./painter.js";
import { Pixels } from "./pixels.js";
import { contextOf } from "./surface.js";

/** More packets than this are written straight into pixels, as a path costs some microseconds each. */
const MOST_DISCS = 1500;

/** A CSS colour as the four bytes of a pixel. */
function pixelOf(color: string): number {
  const context = contextOf(document.createElement("canvas"));
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0];
}

/** Draws a network's packets where they are between two ticks. */
export class PacketPainter {
  readonly #pixels = new Pixels();
  #ink = { color: "", pixel: 0 };

  /** `radius` is in CSS pixels. */
  paint(frame: Frame, network: Network, radius: number): void {
    const { context, camera, settings } = frame;
    const packets = network.packets(frame.fraction);
    if (packets.count > MOST_DISCS) {
      this.#paintSwarm(frame, packets);
      return;
    }
    context.fillStyle = settings.colors.packet;
    for (let packet = 0; packet < packets.count; packet++) {
      const { x, y } = camera.toCanvas({ x: packets.x[packet], y: packets.y[packet] });
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }

  #paintSwarm({ context, camera, settings }: Frame, { count, x, y }: ReturnType<Network["packets"]>): void {
    const color = settings.colors.packet;
    if (this.#ink.color !== color) this.#ink = { color, pixel: pixelOf(color) };
    const { pixel } = this.#ink;
    const [width, height] = [Math.ceil(camera.size.width), Math.ceil(camera.size.height)];
    const pixels = new Uint32Array(this.#pixels.resize(width, height).data.buffer).fill(0);
    const { scale } = camera;
    const { x: left, y: top } = camera.viewport;
    for (let packet = 0; packet < count; packet++) {
      const column = (x[packet] - left) * scale;
      const row = (y[packet] - top) * scale;
      if (column >= 0 && row >= 0 && column < width && row < height) {
        pixels[(row | 0) * width + (column | 0)] = pixel;
      }
    }
    this.#pixels.draw(context, 0, 0, width, height);
  }
}
