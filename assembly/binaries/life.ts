import { SCRATCH_BYTES } from "../life/births";
import { Board } from "../life/board";
import { paintScratchBytes } from "../life/paint";

export * from "../core/exports";
export { createFrame } from "../core/frame";
export { disturbAll, EPOCH } from "../life/activity";
// Exported only to keep them out of line: merged into their one caller, their loops run out of registers.
export { fetchParents, listBirths } from "../life/births";
export { Colors, createBoard } from "../life/board";
export {
  clearCells,
  countCells,
  fillCells,
  finishEdit,
  getCell,
  getHue,
  readHues,
  readStates,
  setHue,
  writeStates,
} from "../life/cells";
export { hashBoard, layerBytes, layerCount, layersAgree, readLayer, writeLayer } from "../life/layers";
export { paint } from "../life/paint";
export { finishRound, planRound, step, stepChunk, stepSeam } from "../life/rounds";
export { setRule } from "../life/rule";
export { randomize } from "../life/soup";

/** The working space that one thread needs for any call that takes `scratch`. */
export function scratchBytes(board: Board): usize {
  return max(board.isMulticolor ? SCRATCH_BYTES : 0, paintScratchBytes(board));
}
