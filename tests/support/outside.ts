// What the conformance suite and the benchmark need from outside the repository: public data, and Golly.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import which from "which";

/** A path in the data folder, such as "roads/NY-euclid.gr.gz". */
export function dataPath(name) {
  const folder = process.env.CELLGRAPH_DATA;
  if (folder && existsSync(join(folder, name))) return resolve(folder, name);
  const problem = folder ? `${name} is not in ${folder}` : "CELLGRAPH_DATA is not set";
  throw new Error(`${problem}. docs/contributing.md says where to get the road graphs and maps.`);
}

/** A path in Golly's shared folder, such as "Patterns/Life" or "Rules". */
export function gollyPath(name) {
  const path = join(process.env.GOLLY_DIR ?? "/usr/share/golly", name);
  if (existsSync(path)) return path;
  throw new Error(`${path} is missing. Install Golly (apt-get install golly), or set GOLLY_DIR.`);
}

/** Runs bgolly, and returns what it printed. */
export function bgolly(...flags) {
  const program = which.sync("bgolly", { nothrow: true });
  if (!program) throw new Error("bgolly is not on PATH. Install Golly (apt-get install golly).");
  return execFileSync(program, flags.map(String), { encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" });
}

/** Lends `use` an empty folder. */
export function inTemporaryFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), "cellgraph-"));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
