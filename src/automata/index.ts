export { Pipes } from "./pipes/pipes.js";
export type {
  PipeCell,
  PipeEvent,
  PipeSettings,
  PipesOptions,
  PipesTextOptions,
  Side,
} from "./pipes/types.js";
export { Sandbox } from "./sandbox/sandbox.js";
export type { SandboxField, SandboxMaterial, SandboxOptions, SandboxTextOptions } from "./sandbox/types.js";
export { Wireworld, type WireworldOptions } from "./wireworld/wireworld.js";
