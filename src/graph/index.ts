export type { GraphData } from "../graph-formats/data.js";
export type { GraphFormat, GraphParseOptions } from "../graph-formats/options.js";
export { Graph } from "./graph.js";
export type * from "./types.js";
