// A worker's program. The build bundles it into a string, so that no bundler has to know about it.

import { CHUNKS, serve } from "./tickets.js";

/** The one message that a worker gets. It answers when it is ready. */
export interface Assignment {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  tickets: Int32Array;
  /** Pointers: the board, and this worker's own working space. */
  board: number;
  scratch: number;
}

type Task = (board: number, index: number, scratch: number) => void;

const parent = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort;
const port = (parent ?? globalThis) as unknown as MessagePort;

port.addEventListener("message", ({ data }: MessageEvent<Assignment>) => {
  const { module, memory, tickets, board, scratch } = data;
  const tasks = new WebAssembly.Instance(module, { env: { memory } }).exports as Record<string, Task>;
  port.postMessage("ready");
  serve(tickets, (stage, index) =>
    (stage === CHUNKS ? tasks.stepChunk : tasks.stepSeam)(board, index, scratch),
  );
});
