// Bundles the threads' worker program into a module that exports it as a string.

import { build, type Rolldown } from "vite";

export async function bundleWorker(): Promise<{ code: string; sources: string[] }> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, lib: { entry: "src/threads/worker.ts", formats: ["iife"], name: "worker" } },
  })) as Rolldown.RolldownOutput[];
  const code = `// Generated from src/threads/worker.ts by scripts/build-kernels.ts.

export const WORKER_SOURCE: string = ${JSON.stringify(output[0].code)};
`;
  return { code, sources: output[0].moduleIds };
}
