import { Life } from "cellgraph";

const life = new Life({ width: 64, height: 64 });
life.randomize();
life.step();
console.log(life.population);
