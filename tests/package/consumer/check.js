// Runs Life, with threads, and a route. Node and every kind of page run this same file.

import { Graph, Life, Pattern } from "cellgraph";
import { attachThreads } from "cellgraph/threads";

export async function check() {
  const life = Life.fromPattern(Pattern.parse("b2o$2o$bo!"), { width: 100, height: 80 });
  life.step(1103);
  const route = Graph.parse("from,to,cost\na,b,2\nb,c,3\na,c,9").route(0, 2);

  const [alone, shared] = [0, 1].map(() => new Life({ width: 1024, height: 1024, colors: "multicolor" }));
  const team = await attachThreads(shared, { count: 2 });
  for (const soup of [alone, shared]) {
    soup.randomize({ seed: 1 });
    soup.step(40);
  }
  const threads = shared.hash() === alone.hash() ? team.count : "disagree";
  team.dispose();
  return `population ${life.population}, cost ${route.cost}, threads ${threads}`;
}
