import { type GraphParseOptions, parseGraph } from "../graph-formats/index.js";
import { contentsOf, type GraphContents } from "./contents.js";
import type { ParsedGraph } from "./data.js";

export function parseContents(input: string | Uint8Array, options?: GraphParseOptions): GraphContents {
  const { firstNumber, ...data }: ParsedGraph = parseGraph(input, options);
  return { ...contentsOf(data), firstNumber };
}
