// Compiles each entry of assembly/binaries into src/wasm/generated, unless nothing that it reads has changed.
// The text form goes to build/kernels. With CELLGRAPH_PROFILE=1 the binaries keep their function names.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const GENERATED = "src/wasm/generated";
const BUILD = "build/kernels";
const TOOLS = ["package.json", ...readdirSync("scripts/kernels").map((name) => `scripts/kernels/${name}`)];
const keepNames = Boolean(process.env.CELLGRAPH_PROFILE);

interface Stamp {
  sources: string[];
  digest: string;
}

function digestOf(sources: string[]): string {
  const hash = createHash("sha256").update(String(keepNames));
  for (const path of [...TOOLS, ...sources]) hash.update(existsSync(path) ? readFileSync(path) : "missing");
  return hash.digest("hex");
}

async function build(family: string): Promise<void> {
  const output = `${GENERATED}/${family}.ts`;
  const stampPath = `${BUILD}/${family}.json`;
  if (existsSync(output) && existsSync(stampPath)) {
    const stamp: Stamp = JSON.parse(readFileSync(stampPath, "utf8"));
    if (stamp.digest === digestOf(stamp.sources)) return;
  }
  // The compiler takes a second to load, which a build with nothing to do should not pay.
  const { compile } = await import("./kernels/compile.js");
  const { emit } = await import("./kernels/emit.js");
  const compiled = await compile(family, keepNames);
  const stamp: Stamp = { sources: compiled.sources, digest: digestOf(compiled.sources) };
  writeFileSync(output, emit(family, compiled));
  writeFileSync(`${BUILD}/${family}.wat`, compiled.text);
  writeFileSync(stampPath, JSON.stringify(stamp));
  console.error(`Compiled the ${family} kernels: ${compiled.binary.length} bytes`);
}

for (const folder of [GENERATED, BUILD]) mkdirSync(folder, { recursive: true });
for (const entry of readdirSync("assembly/binaries")) await build(basename(entry, ".ts"));
