// Golly's collection against bgolly: what we read from each file, and what it reads from ours.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Life, Pattern } from "cellgraph";
import { describe, expect, test } from "vitest";
import { expectError } from "../support/errors.js";
import { bgolly, gollyPath, inTemporaryFolder } from "../support/outside.js";

const OURS = /^(|[bs]\d*(\/[bs]\d*)?|\d*\/\d*|life|wireworld)(:[tp]\d+(,\d+)?)?$/i;

/** The rule as the file spells it, found without our readers. */
function statedRule(bytes) {
  const text = (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString("latin1");
  const patterns = [/^#GOLLY (.*)/m, /^#RULE (.*)/m, /^x *=.*rule *= *(.*)/m, /^#R ([^-\s]\S*) *$/m];
  return (patterns.map((pattern) => pattern.exec(text)).find(Boolean)?.[1] ?? "").trim();
}

const files = readdirSync(gollyPath("Patterns"), { recursive: true })
  .filter((name) => /\.(rle|lif|mc|mcl)(\.gz)?$/.test(name))
  .map((name) => {
    const path = gollyPath(join("Patterns", name));
    return { name, path, rule: statedRule(readFileSync(path)) };
  });

/** What bgolly holds once it has read a file: its population, and the file that it writes of it. */
function readWithGolly(path, { rule, stateCount, generation }) {
  return inTemporaryFolder((folder) => {
    // Only QuickLife takes B0, and it writes only RLE, with no position.
    const algorithm = stateCount > 2 ? "RuleLoader" : rule.startsWith("B0") ? "QuickLife" : "HashLife";
    const out = join(folder, algorithm === "QuickLife" ? "out.rle" : "out.mc");
    const printed = bgolly(
      "-a",
      algorithm,
      "-s",
      `${gollyPath("Rules")}/`,
      "-m",
      generation,
      "-o",
      out,
      path,
    );
    const population = Number(/^[\d,]+: ([\d,]+)/m.exec(printed)[1].replaceAll(",", ""));
    return { population, pattern: Pattern.parse(readFileSync(out)) };
  });
}

/** Equal for equal cells. A huge tree is compared as a tree, where it lies. */
function shapeOf(pattern) {
  const bare = {
    rule: pattern.stateCount > 2 ? "WireWorld" : "Life",
    name: "",
    author: "",
    comments: [],
    generation: 0,
  };
  const plain = pattern.with(bare);
  return pattern.population < 1e6
    ? plain.with({ position: { x: 0, y: 0 } }).format("rle")
    : plain.format("macrocell");
}

function writeAndReadWithGolly(pattern, format) {
  return inTemporaryFolder((folder) => {
    writeFileSync(join(folder, "ours"), pattern.format(format));
    const keepsGeneration = format === "rle" || format === "macrocell";
    return readWithGolly(join(folder, "ours"), {
      rule: pattern.rule,
      stateCount: pattern.stateCount,
      generation: keepsGeneration ? pattern.generation : 0,
    });
  });
}

test("the collection is there", () => {
  expect(files.length).toBeGreaterThan(300);
  expect(files.filter(({ rule }) => OURS.test(rule)).length).toBeGreaterThan(190);
});

test.each(files.filter(({ rule }) => !OURS.test(rule)))(
  "$name is refused, with its rule named",
  ({ path, rule }) => {
    expectError(() => Pattern.parse(readFileSync(path)), "UNSUPPORTED", rule.slice(0, 60));
  },
);

describe.each(files.filter(({ rule }) => OURS.test(rule)))("$name", ({ path }) => {
  test("opens as it does in Golly, and Golly reads back what we write", () => {
    const ours = Pattern.parse(readFileSync(path));
    const theirs = readWithGolly(path, ours);
    const { rule, population, position, generation } = ours;
    const placed = rule.startsWith("B0") ? { rule } : { rule, position };
    expect(theirs.population).toBe(population);
    expect(theirs.pattern).toMatchObject({ ...placed, generation });
    expect(shapeOf(theirs.pattern) === shapeOf(ours)).toBe(true);

    const small = ours.stateCount === 2 && ours.width * ours.height < 1e5;
    for (const format of [
      ...(rule.startsWith("B0") ? [] : ["macrocell"]),
      ...(population < 1e6 ? ["rle"] : []),
      ...(small ? ["life106", "plaintext"] : []),
    ]) {
      const copy = writeAndReadWithGolly(ours, format);
      expect(copy.population, format).toBe(population);
      expect(shapeOf(copy.pattern) === shapeOf(ours), format).toBe(true);
      if (format !== "plaintext") expect(copy.pattern, format).toMatchObject(placed);
    }
  });
});

test("a full board of 32768 by 32768 cells survives toPattern and place", () => {
  const life = new Life({ width: 32768, height: 32768 });
  life.randomize({ seed: 1 });
  const hash = life.hash();
  const pattern = life.toPattern();
  expect(pattern.population).toBe(life.population);
  life.clear();
  life.place(pattern);
  expect(life.hash()).toBe(hash);
});
