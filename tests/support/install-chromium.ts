import { ensureChromium } from "./chromium.js";

/** Vitest's global set-up: installs Chromium once, before test files race to do it. */
export function setup() {
  ensureChromium();
}
