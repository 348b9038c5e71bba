/**
 * Runs `create`, and returns its result with the WebAssembly memories that it made.
 * With `maxBytes`, those memories cannot grow past that size.
 */
export function watchMemory(create, maxBytes?: number) {
  const { Memory } = WebAssembly;
  const memories = [];
  WebAssembly.Memory = new Proxy(Memory, {
    construct(_, [limits]) {
      const maximum = maxBytes === undefined ? limits.maximum : Math.floor(maxBytes / 65536);
      memories.push(new Memory({ ...limits, maximum }));
      return memories.at(-1);
    },
  });
  try {
    return {
      value: create(),
      bytes: () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
    };
  } finally {
    WebAssembly.Memory = Memory;
  }
}
