// Runs the examples as their readers would, on the built package.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../support/chromium.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

function run(script, ...args) {
  const options = { cwd: root, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, [`examples/${script}`, ...args], options);
  return { status, lines: stdout.trimEnd().split("\n"), stderr };
}

function temporaryFile(name, content) {
  const folder = mkdtempSync(join(tmpdir(), "cellgraph-examples-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("the factory shares its ore between two smelters, and goes on with one", () => {
  // Ore k leaves the mine at tick 2k. Odd ones come to the north at 2k + 10, and even ones to the south at
  // 2k + 16. Ores 94, 96 and 98 are on the south belt when it breaks.
  expect(run("factory.js")).toEqual({
    status: 0,
    stderr: "",
    lines: [
      "With both smelters, at tick 200",
      "  Ore: 48 north, 46 south. Ingots: 45.",
      "  147 packets = 8 on belts + 139 delivered + 0 dropped",
      "After the south belt broke, at tick 400",
      "  Ore: 146 north, 46 south. Ingots: 94.",
      "  296 packets = 7 on belts + 286 delivered + 3 dropped",
    ],
  });
});

describe("the roads example", () => {
  test("finds the farthest place, and a detour", () => {
    expect(run("roads.js", "examples/roads.csv", "Harbour").lines).toEqual([
      "8 places and 9 roads",
      "5 can be reached from Harbour",
      "Farthest: 21 by Harbour > Market > Mill > Orchard > Tower",
      "With its first road closed: 23 by Harbour > Mill > Orchard > Tower",
    ]);
  });

  test("reads gzipped DIMACS, starts at its first place, and shortens a long route", () => {
    const arcs = Array.from({ length: 11 }, (_, index) => `a ${index + 1} ${index + 2} 10\n`);
    const file = temporaryFile("line.gr.gz", gzipSync(`p sp 12 11\n${arcs.join("")}`));
    expect(run("roads.js", file).lines.slice(2)).toEqual([
      "Farthest: 110 by 1 > 2 > 3 > 4 > (5 more) > 10 > 11 > 12",
      "With its first road closed: no route",
    ]);
    expect(run("roads.js", file, "12")).toMatchObject({
      status: 0,
      lines: ["12 places and 11 roads", "0 can be reached from 12"],
    });
  });

  test("says what is wrong with its arguments", () => {
    const failure = (status, pattern) => ({ status, stderr: expect.stringMatching(pattern) });
    expect(run("roads.js")).toMatchObject(failure(2, /^Usage/));
    expect(run("roads.js", "examples/roads.csv", "Moon")).toMatchObject(failure(1, /no place "Moon"/));
    expect(run("roads.js", temporaryFile("bad.gr", "p sp 2 1\na 1 2 far\n"))).toMatchObject(
      failure(1, /line 2/i),
    );
  });
});

test("the plain page fills a word with colourful Life that moves", async () => {
  const server = createServer(sirv(root, { dev: true }));
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  await page.goto(`http://127.0.0.1:${server.address().port}/examples/life-texture.html`);

  const middleRow = () =>
    page
      .locator("canvas")
      .evaluate((canvas) => [
        ...new Uint32Array(canvas.getContext("2d").getImageData(0, 360, 1280, 1).data.buffer),
      ]);
  const first = await middleRow();
  expect(problems).toEqual([]);
  expect(new Set(first).size).toBeGreaterThan(20);
  await expect.poll(middleRow, { timeout: 60_000 }).not.toEqual(first);
});
