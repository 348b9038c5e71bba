export type {
  Board,
  ClientPoint,
  Drag,
  MountOptions,
  Plane,
  Subject,
  View,
  ViewColors,
  ViewOptions,
} from "./types.js";
export { mount } from "./view.js";
