export * from "../core/exports";
export { createFrame } from "../core/frame";
