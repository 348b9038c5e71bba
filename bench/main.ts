// Runs the suites of bench/suites, or those named in the arguments, each in a process of its own so that
// none inherits another's heap or compiled code.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { basename } from "node:path";

const suites = readdirSync("bench/suites").map((file) => basename(file, ".ts"));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : suites;
const unknown = chosen.find((name) => !suites.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}". The suites are ${suites.join(", ")}.`);

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
console.log("| Work | Result | Target | Measured |\n|---|---|---|---|");
for (const suite of chosen) {
  const command = ["--expose-gc", "--import", "tsx", `bench/suites/${suite}.ts`];
  if (spawnSync(process.execPath, command, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
