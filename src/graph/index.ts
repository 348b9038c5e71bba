export type { GraphFormat, GraphParseOptions } from "../graph-formats/index.js";
export type { GraphData } from "./data.js";
export { Graph } from "./graph.js";
export type * from "./types.js";
