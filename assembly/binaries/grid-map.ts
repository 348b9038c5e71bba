export * from "../core/exports";
export {
  fillCosts,
  getCost,
  hashMap,
  isWater,
  readCosts,
  readTerrain,
  writeCosts,
  writeStates,
} from "../grid-map/cells";
export { findFlow, NO_CELL, readDistances, readNextCells } from "../grid-map/flow";
export { createMap, Terrain } from "../grid-map/map";
export { Algorithm, findRoute, NO_ROUTE, OUT_OF_MEMORY } from "../grid-map/route";
export { readExplored } from "../grid-map/search";
