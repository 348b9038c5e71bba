import { Life, Network } from "cellgraph";
import { mount } from "cellgraph/canvas";

const life = new Life({ width: 8, height: 8 });
life.render(new ImageData(8, 8));
mount(document.createElement("canvas"), life).pause();
mount(document.createElement("canvas"), new Network()).dispose();
