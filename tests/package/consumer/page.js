import { Life } from "cellgraph";
import { mount } from "cellgraph/canvas";
import { check } from "./check.js";

mount(document.querySelector("canvas"), new Life({ width: 8, height: 8 })).dispose();
document.querySelector("output").textContent = await check();
