import { expect, test } from "vitest";
import { Pacer } from "../../src/canvas/pacer.js";

/** Runs a display of `rate` frames a second on a pretend clock, on which a step takes `cost` milliseconds. */
function run({ rate = 60, speed, cost = 0, seconds = 10 }) {
  let now = 0;
  const pacer = new Pacer(() => now);
  const result = { pacer, steps: 0, busy: 0, longestFrame: 0 };
  while (now <= seconds * 1000) {
    const start = now;
    pacer.advance(now, speed, (count) => {
      result.steps += count;
      now += count * cost;
      return true;
    });
    result.busy += now - start;
    result.longestFrame = Math.max(result.longestFrame, now - start);
    now = Math.max(now, start + 1000 / rate);
  }
  return result;
}

test.each([30, 60, 144].flatMap((rate) => [0.5, 7, 60, 1000].map((speed) => [speed, rate])))(
  "makes %d steps a second on a display of %d frames a second",
  (speed, rate) => {
    const { steps, pacer } = run({ rate, speed });
    expect(Math.abs(steps - 10 * speed)).toBeLessThanOrEqual(1 + speed / rate);
    expect(pacer.measuredSpeed / speed).toBeGreaterThan(0.85);
    expect(pacer.measuredSpeed / speed).toBeLessThan(1.15);
  },
);

test("full speed fills a frame's budget and no more", () => {
  const { longestFrame, pacer } = run({ speed: Infinity, cost: 0.01 });
  expect(longestFrame).toBeGreaterThan(9);
  expect(longestFrame).toBeLessThan(10.1);
  expect(pacer.measuredSpeed).toBeGreaterThan(55_000);
});

test("slow steps come one at a time, and leave the page half of its time", () => {
  const { longestFrame, busy } = run({ speed: 60, cost: 200 });
  expect(longestFrame).toBeCloseTo(200);
  expect(busy).toBeGreaterThan(4000);
  expect(busy).toBeLessThan(5300);
});

test("time spent hidden or paused is not made up for", () => {
  const pacer = new Pacer(() => 0);
  let steps = 0;
  const step = (count) => {
    steps += count;
    return true;
  };
  const frame = (time) => pacer.advance(time, 100, step);
  frame(0);
  frame(60_000);
  expect(steps).toBe(25);
  pacer.stop();
  frame(90_000);
  frame(90_015);
  expect([steps, pacer.fraction]).toEqual([26, 0.5]);
});
