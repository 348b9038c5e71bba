// A factory's belts as a Network. A mine feeds two smelters in turn, and each makes an ingot from two ores and
// sends it to the depot. Halfway through, a belt breaks.
//
//   node examples/factory.js

import { Network } from "cellgraph";

const factory = new Network({ directed: true, routing: "round-robin" });
const [mine, splitter, north, south, depot] = ["mine", "splitter", "north", "south", "depot"].map((name) =>
  factory.addNode({ name }),
);

// A belt's weight is the ticks that it takes.
factory.addEdge(mine, splitter, { weight: 4 });
factory.addEdge(splitter, north, { weight: 6 });
const southBelt = factory.addEdge(splitter, south, { weight: 12 });
factory.addEdge(north, depot, { weight: 5 });
factory.addEdge(south, depot, { weight: 5 });

factory.configure(mine, { emitEvery: 2 });
factory.configure(north, { consumer: true });
factory.configure(south, { consumer: true });

function run(title, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    factory.step();
    for (const { reason, node } of factory.takeEvents().events) {
      const hasTwoOres = reason === "consumer" && factory.node(node).received % 2 === 0;
      if (hasTwoOres) factory.send(node, { to: depot });
    }
  }
  const received = (node) => factory.node(node).received;
  const { emitted, inFlight, delivered, dropped } = factory.ledger;
  console.log(`${title}, at tick ${factory.tick}`);
  console.log(`  Ore: ${received(north)} north, ${received(south)} south. Ingots: ${received(depot)}.`);
  console.log(`  ${emitted} packets = ${inFlight} on belts + ${delivered} delivered + ${dropped} dropped`);
}

run("With both smelters", 200);
factory.removeEdge(southBelt);
run("After the south belt broke", 200);
