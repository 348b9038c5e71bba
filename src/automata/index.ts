export { Pipes } from "./pipes/pipes.js";
export type {
  PipeCell,
  PipeConfiguration,
  PipeEvent,
  PipesOptions,
  Side,
} from "./pipes/types.js";
export { Sandbox } from "./sandbox/sandbox.js";
export type { SandboxField, SandboxMaterial, SandboxOptions } from "./sandbox/types.js";
export { Wireworld, type WireworldOptions } from "./wireworld/wireworld.js";
