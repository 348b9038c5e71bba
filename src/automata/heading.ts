// What the saves of all three grids start with.

import * as check from "../core/check.js";
import type { Size } from "../core/geometry.js";
import type { Grid } from "../grid/grid.js";
import type { SaveReader } from "../save/reader.js";
import type { SaveWriter } from "../save/writer.js";

export function writeHeading(writer: SaveWriter, grid: Grid): void {
  writer.u32(grid.width).u32(grid.height).f64(grid.generation);
}

/** The size is not checked: the class's constructor does that, once the save has shown that it has the cells. */
export function readHeading(reader: SaveReader): { size: Size; generation: number } {
  const size = { width: reader.u32(), height: reader.u32() };
  return { size, generation: check.wholeNumber("generation", reader.f64(), 0) };
}
