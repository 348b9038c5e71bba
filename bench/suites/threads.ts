// Two threads against one, on the same soup.

import { Life } from "cellgraph";
import { attachThreads } from "cellgraph/threads";
import { figure, race, report } from "../harness.js";
import { soupOf, speed } from "../soups.js";

const ROWS = {
  "Conway, 16384²": { side: 16384, generations: 64, atLeast: 1.5 },
  "Multicolor, 4096²": { side: 4096, colors: "multicolor", generations: 64, atLeast: 1.5 },
  "Conway, 4096²": { side: 4096, generations: 256 },
  "Conway, 256²": { side: 256, generations: 256, rounds: 200 },
};

for (const [work, { side, colors, generations, rounds, atLeast }] of Object.entries(ROWS)) {
  const [alone, shared] = [0, 1].map(() => new Life({ width: side, height: side, colors }));
  const team = await attachThreads(shared, { count: 2 });
  const times = race({ one: soupOf(alone, generations), two: soupOf(shared, generations) }, rounds);
  team.dispose();
  const [one, two] = [times.one, times.two].map((time) => figure(speed(alone, time, generations)));
  const detail = `${two} against ${one} Gcell/s`;
  report({ work: `${work}, two threads`, value: times.one / times.two, unit: "times one", atLeast, detail });
}
