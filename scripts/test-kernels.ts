// Runs the as-pect specs: all of them, or those whose path contains one of the arguments.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

const filters = process.argv.slice(2);
const specs = readdirSync("assembly", { recursive: true, encoding: "utf8" })
  .map((path) => `assembly/${path.replaceAll("\\", "/")}`)
  .filter((path) => path.endsWith(".spec.ts"))
  .filter((path) => filters.length === 0 || filters.some((filter) => path.includes(filter)))
  .sort();

// as-pect passes when it has nothing to run.
if (specs.length === 0) throw new Error("No as-pect spec matches.");

const settings = ["-c", "assembly/testing/as-pect.config.js", "-a", "assembly/testing/asconfig.json"];
const command = ["node_modules/@as-pect/cli/bin/asp.js", ...settings, "--no-logo", "--summary", ...specs];
process.exitCode = spawnSync(process.execPath, command, { stdio: "inherit" }).status ?? 1;
