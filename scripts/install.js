// Lets `npm start` and `npm test` work on a fresh clone. It runs before any dependency exists.

import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/assemblyscript")) execSync("npm ci --ignore-scripts", { stdio: "inherit" });
