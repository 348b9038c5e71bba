// Frame times of cellgraph/canvas in Chromium, on a 1920 by 1080 canvas, with one step in every frame.
// A headless browser draws without a graphics card, so a screen that has one does better.

import { launchChromium } from "../../tests/support/chromium.js";
import { serveSite } from "../../tests/support/site.js";
import { figure, report } from "../harness.js";

const SCREEN = { width: 1920, height: 1080 };
const WARM_UP_FRAMES = 30;
const FRAMES = 180;

// These run in the page. They are source text, as the TypeScript loader would add helpers to functions.
const SCENES = {
  "Frames: Multicolor, 1920 by 1080 cells": `
    const subject = new Life({ width: 1920, height: 1080, colors: "multicolor" });
    subject.randomize({ seed: 1 });`,
  "Frames: 100,000 packets": `
    const subject = new Network({ routing: "random", speed: 1 });
    const [columns, rows] = [64, 36];
    for (let node = 0; node < columns * rows; node++) {
      const [column, row] = [node % columns, Math.floor(node / columns)];
      subject.addNode({ x: 30 * column + ((node * 7) % 11), y: 30 * row + ((node * 5) % 13) });
      if (column > 0) subject.addEdge(node - 1, node);
      if (row > 0) subject.addEdge(node - columns, node);
    }
    for (let packet = 0; packet < 100000; packet++) subject.send(packet % subject.nodeCount);
    subject.step(100);
    if (subject.ledger.inFlight !== 100000) throw new Error("Packets were lost.");`,
};

const measure = (scene: string): string => `new Promise((resolve, reject) => {
  ${scene}
  Object.assign(canvas.style, { width: "${SCREEN.width}px", height: "${SCREEN.height}px" });
  const frames = [];
  let start;
  const view = mount(canvas, subject, {
    // More than one step is due in every frame, and all but the first are skipped.
    speed: 200,
    onError: reject,
    step() {
      if (start !== undefined) return;
      start = performance.now();
      subject.step();
    },
    onDraw() {
      if (start === undefined) return;
      frames.push({ start, script: performance.now() - start });
      start = undefined;
      if (frames.length <= ${WARM_UP_FRAMES + FRAMES}) return;
      view.dispose();
      resolve(frames.slice(${WARM_UP_FRAMES}));
    },
  });
})`;

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
}

const site = await serveSite(new URL("../../tests/browser/canvas-page/", import.meta.url));
const browser = await launchChromium();
try {
  for (const [work, scene] of Object.entries(SCENES)) {
    const page = await browser.newPage({ viewport: SCREEN });
    await page.goto(site.isolatedUrl);
    const frames: { start: number; script: number }[] = await page.evaluate(measure(scene));
    await page.close();
    const gaps = frames.slice(1).map(({ start }, index) => start - frames[index].start);
    const scripts = frames.map(({ script }) => script);
    const [median, slow] = [0.5, 0.95].map((share) => figure(percentile(gaps, share)));
    report({
      work,
      value: Math.round((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap)),
      unit: "frames a second",
      atLeast: 60,
      detail: `median frame ${median} ms, 95th percentile ${slow} ms; stepping and drawing ${figure(percentile(scripts, 0.5))} ms`,
    });
  }
} finally {
  await browser.close();
  site.close();
}
