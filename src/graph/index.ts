export type { GraphData } from "./data.js";
