// Finds a Chromium for the browser tests and the benchmark, and installs one where it can.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import which from "which";

const PROGRAMS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

function findChromium() {
  const chosen = process.env.CELLGRAPH_CHROMIUM;
  if (chosen && !existsSync(chosen))
    throw new Error(`CELLGRAPH_CHROMIUM is ${chosen}, which does not exist.`);
  const candidates = chosen ? [chosen] : [...PROGRAMS, chromium.executablePath()];
  return candidates.map((program) => which.sync(program, { nothrow: true })).find(Boolean);
}

/** The path of a Chromium. As root on Debian it installs the system's package, and elsewhere Playwright's. */
export function ensureChromium() {
  if (!findChromium()) {
    const useApt = process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true });
    const command = useApt
      ? "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium"
      : "npx playwright-core install chromium";
    console.error(`Chromium is missing. Running: ${command}`);
    spawnSync(command, { shell: true, stdio: "inherit" });
  }
  const path = findChromium();
  if (path) return path;
  throw new Error(
    "The browser tests need Chromium, and it could not be installed. Install Chromium or Chrome " +
      "(on Debian: sudo apt-get install chromium), or set CELLGRAPH_CHROMIUM to its path.",
  );
}

export function launchChromium() {
  return chromium.launch({ executablePath: ensureChromium() });
}
