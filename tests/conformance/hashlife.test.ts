import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { HashLife, Pattern } from "cellgraph";
import { describe, expect, it } from "vitest";
import { bgolly, gollyPath, inTemporaryFolder } from "../support/outside.js";

const GENERATIONS = 1000n;

/** The patterns of Golly's collection that are on the plane, under any B/S rule without B0. */
function planePatterns() {
  const folder = gollyPath("Patterns");
  const files = readdirSync(folder, { recursive: true }).filter((file) =>
    /\.(rle|lif|mc)(\.gz)?$/.test(file),
  );
  return files.sort().flatMap((file) => {
    const path = join(folder, file);
    try {
      const pattern = Pattern.parse(readFileSync(path));
      return /^B[1-8]*\/S\d*$/.test(pattern.rule) ? [{ file, path, pattern }] : [];
    } catch (error) {
      if (error.code === "UNSUPPORTED") return [];
      throw error;
    }
  });
}

describe("Golly's patterns on the plane", () => {
  const patterns = planePatterns();

  it("include all its unbounded Conway patterns", () => {
    expect(patterns.filter(({ pattern }) => pattern.rule === "B3/S23").length).toBeGreaterThanOrEqual(169);
  });

  it.each(patterns)("give bgolly's population and cells: $file", ({ path, pattern }) => {
    const life = HashLife.fromPattern(pattern);
    life.step(GENERATIONS);
    inTemporaryFolder((folder) => {
      const out = join(folder, "out.mc");
      const printed = bgolly("-a", "HashLife", "-m", life.generation, "-i", life.generation, "-o", out, path);
      const population = [...printed.matchAll(/^[\d,]+: ([\d,]+)/gm)].at(-1)[1].replaceAll(",", "");
      expect(life.population).toBe(BigInt(population));
      expect(life.hash()).toBe(HashLife.fromPattern(Pattern.parse(readFileSync(out))).hash());
    });
  });
});
