// Dijkstra's algorithm in plain JS: compressed adjacency and a binary heap, all in typed arrays.

export class PlainDijkstra {
  readonly #starts: Int32Array;
  readonly #targets: Int32Array;
  readonly #weights: Float64Array;
  readonly #keys: Float64Array;
  readonly #nodes: Int32Array;

  /** Takes the arrays of `Graph.from`, with weights, and with one `directed` for all edges. */
  constructor({ nodeCount, from, to, weights, directed }) {
    const tails = directed ? from : [...from, ...to];
    const heads = directed ? to : [...to, ...from];
    this.#starts = new Int32Array(nodeCount + 1);
    for (const tail of tails) this.#starts[tail + 1]++;
    for (let node = 0; node < nodeCount; node++) this.#starts[node + 1] += this.#starts[node];
    this.#targets = new Int32Array(tails.length);
    this.#weights = new Float64Array(tails.length);
    const next = this.#starts.slice();
    for (let arc = 0; arc < tails.length; arc++) {
      const place = next[tails[arc]]++;
      this.#targets[place] = heads[arc];
      this.#weights[place] = weights[arc % weights.length];
    }
    this.#keys = new Float64Array(tails.length + 1);
    this.#nodes = new Int32Array(tails.length + 1);
  }

  distances(source: number): Float64Array {
    const starts = this.#starts;
    const targets = this.#targets;
    const weights = this.#weights;
    const keys = this.#keys;
    const nodes = this.#nodes;
    const distances = new Float64Array(starts.length - 1).fill(Infinity);
    distances[source] = 0;
    keys[0] = 0;
    nodes[0] = source;
    for (let size = 1; size > 0; ) {
      const distance = keys[0];
      const node = nodes[0];
      const lastKey = keys[--size];
      let hole = 0;
      for (let child = 1; child < size; child = 2 * hole + 1) {
        if (child + 1 < size && keys[child + 1] < keys[child]) child++;
        if (keys[child] >= lastKey) break;
        keys[hole] = keys[child];
        nodes[hole] = nodes[child];
        hole = child;
      }
      keys[hole] = lastKey;
      nodes[hole] = nodes[size];
      if (distance > distances[node]) continue;
      for (let arc = starts[node], end = starts[node + 1]; arc < end; arc++) {
        const target = targets[arc];
        const offer = distance + weights[arc];
        if (offer >= distances[target]) continue;
        distances[target] = offer;
        for (hole = size++; hole > 0 && keys[(hole - 1) >> 1] > offer; hole = (hole - 1) >> 1) {
          keys[hole] = keys[(hole - 1) >> 1];
          nodes[hole] = nodes[(hole - 1) >> 1];
        }
        keys[hole] = offer;
        nodes[hole] = target;
      }
    }
    return distances;
  }
}
