export type { GraphData } from "./data.js";
export { Graph } from "./graph.js";
export type * from "./types.js";
