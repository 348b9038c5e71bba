// Random packets in plain JS, as a game would write them: an object for each packet, each moved every tick,
// over compressed adjacency in typed arrays.

import { seededRandom } from "../../tests/support/random.js";

interface Packet {
  from: number;
  to: number;
  ticksLeft: number;
}

export class PlainPackets {
  readonly packets: Packet[] = [];
  /** How many times a packet has come to a node. */
  arrivals = 0;
  readonly #first: Int32Array;
  readonly #neighbors: Int32Array;
  readonly #durations: Int32Array;
  readonly #random = seededRandom(1);

  constructor(nodeCount: number, from: Int32Array, to: Int32Array, weights: Float64Array) {
    this.#first = new Int32Array(nodeCount + 1);
    for (const ends of [from, to]) for (const node of ends) this.#first[node + 1]++;
    for (let node = 0; node < nodeCount; node++) this.#first[node + 1] += this.#first[node];
    this.#neighbors = new Int32Array(2 * from.length);
    this.#durations = new Int32Array(2 * from.length);
    const next = this.#first.slice();
    const addArc = (node: number, neighbor: number, weight: number): void => {
      this.#neighbors[next[node]] = neighbor;
      this.#durations[next[node]++] = Math.max(1, Math.ceil(weight));
    };
    for (let edge = 0; edge < from.length; edge++) {
      addArc(from[edge], to[edge], weights[edge]);
      addArc(to[edge], from[edge], weights[edge]);
    }
  }

  /** Sends a packet on by a random edge that does not lead back. Says whether there was one. */
  #leave(packet: Packet): boolean {
    const neighbors = this.#neighbors;
    const { from, to: node } = packet;
    const start = this.#first[node];
    const end = this.#first[node + 1];
    let eligible = 0;
    for (let arc = start; arc < end; arc++)
      if (neighbors[arc] !== from && neighbors[arc] !== node) eligible++;
    let skip = Math.floor(this.#random() * eligible);
    for (let arc = start; arc < end; arc++) {
      if (neighbors[arc] === from || neighbors[arc] === node || skip-- > 0) continue;
      packet.from = node;
      packet.to = neighbors[arc];
      packet.ticksLeft = this.#durations[arc];
      return true;
    }
    return false;
  }

  send(node: number): void {
    const packet = { from: -1, to: node, ticksLeft: 0 };
    if (this.#leave(packet)) this.packets.push(packet);
  }

  step(count: number): void {
    const packets = this.packets;
    for (let done = 0; done < count; done++) {
      for (let index = packets.length - 1; index >= 0; index--) {
        const packet = packets[index];
        if (--packet.ticksLeft > 0) continue;
        this.arrivals++;
        if (this.#leave(packet)) continue;
        packets[index] = packets[packets.length - 1];
        packets.pop();
      }
    }
  }
}
