import { Network, type Routing } from "cellgraph";

/**
 * A power grid with one source, node 0, that supplies a fifth more than the other nodes lose. Under `random`
 * routing the leaves behind node 5 starve all the same; under `demand` every node stays powered.
 *
 *          2  3        6  7  8
 *           \ |         \ | /
 *     0 ───── 1 ───────── 5 ── 9
 *             |
 *        11 ─ 4 ─ 10
 */
export function starvingGrid(routing: Routing): Network {
  const network = Network.from(
    {
      nodeCount: 12,
      x: [0, 120, 100, 150, 160, 350, 330, 370, 410, 410, 210, 190],
      y: [100, 100, 50, 40, 220, 100, 50, 40, 70, 130, 220, 270],
      from: [0, 1, 1, 1, 1, 5, 5, 5, 5, 4, 4],
      to: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
    },
    { routing, speed: 5, energy: { perPacket: 40, required: 100, decay: 1 } },
  );
  network.configure(0, { emitEvery: 3 });
  for (const leaf of [2, 3, 6, 7, 8, 9, 10, 11]) network.configure(leaf, { consumer: true });
  return network;
}
