export { createPipes, PipeFate, PipeState, pipeCell, pipeEvent } from "../automata/pipes/board";
export * from "../automata/pipes/cells";
export { stepPipes } from "../automata/pipes/step";
export { forgetPipeEdits, retracePipes } from "../automata/pipes/trace";
export {
  clearSandbox,
  createSandbox,
  FULL,
  hashSandbox,
  MAX_FLOW,
  MAX_LIQUID,
  MAX_SANDBOX_HEIGHT,
  MAX_STEAM,
  MAX_STORED,
  Material,
} from "../automata/sandbox/board";
export * from "../automata/sandbox/cells";
export { paintSandbox } from "../automata/sandbox/paint";
export { stepSandbox } from "../automata/sandbox/step";
export { clearWireworld, createWireworld, hashWireworld, WireworldState } from "../automata/wireworld/board";
export * from "../automata/wireworld/cells";
export { stepWireworld } from "../automata/wireworld/step";
export * from "../core/exports";
export { createFrame } from "../core/frame";
