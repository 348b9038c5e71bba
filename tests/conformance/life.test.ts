import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Life, Pattern } from "cellgraph";
import { describe, expect, it } from "vitest";
import { bgolly, inTemporaryFolder } from "../support/outside.js";

/** Golly has no colour rules built in, so these tables of ours describe them to it. */
const RULE_TABLES = `${resolve("tests/fixtures/life/golly-rules")}/`;

/** Golly's result as a board. Macrocell is the one format in which it keeps the position. */
function steppedByGolly(life, generations) {
  return inTemporaryFolder((folder) => {
    const [input, output] = [join(folder, "in.rle"), join(folder, "out.mc")];
    writeFileSync(input, life.toPattern().format("rle"));
    const algorithm = life.colors === "none" ? ["-a", "HashLife"] : ["-a", "RuleLoader", "-s", RULE_TABLES];
    bgolly("-q", "-q", ...algorithm, "-m", generations, "-o", output, input);
    return Life.fromPattern(Pattern.parse(readFileSync(output)));
  });
}

const RULES = [
  "B3/S23",
  "B36/S23",
  "B2/S",
  "B3678/S34678",
  "B1357/S1357",
  "B35678/S5678",
  "Immigration",
  "QuadLife",
];
const BOARDS = [
  { width: 65, height: 7, wrap: true },
  { width: 128, height: 66, wrap: true },
  { width: 301, height: 97, wrap: true },
  { width: 200, height: 131, wrap: false },
];

describe.each(RULES)("a soup in %s", (rule) => {
  it.each(BOARDS)("matches Golly cell for cell on $width by $height, wrap $wrap", (board) => {
    const life = new Life({ ...board, rule });
    life.randomize({ seed: board.width, density: 0.45 });
    const generations = board.height < 10 ? 21 : 301;
    const expected = steppedByGolly(life, generations);
    life.step(generations);
    expect(expected.population).toBeGreaterThan(0);
    expect(Buffer.compare(life.read(), expected.read())).toBe(0);
  });
});
