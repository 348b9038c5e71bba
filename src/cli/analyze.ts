import { type Analysis, analyze } from "cellgraph";
import type { Command } from "commander";
import { openPattern } from "./automaton.js";
import { type Environment, printJson } from "./environment.js";
import { readInput } from "./files.js";
import { jsonOption, memoryLimitOption, ruleOption, wholeNumber } from "./values.js";

interface AnalyzeFlags {
  generations: number;
  rule?: string;
  memoryLimit?: number;
  json?: boolean;
}

function inWords(analysis: Analysis, limit: number): string {
  if (analysis.kind === "undecided")
    return `undecided: it neither dies nor repeats within ${limit} generations`;
  if (analysis.kind === "dies") return `dies at generation ${analysis.generation}`;
  const { kind, generation, period, displacement } = analysis;
  const timing = kind === "still" ? "" : ` of period ${period}`;
  const motion = kind === "spaceship" ? `, moving by (${displacement.x}, ${displacement.y}),` : "";
  return `${kind}${timing}${motion} from generation ${generation}`;
}

export function addAnalyze(program: Command, environment: Environment): void {
  program
    .command("analyze")
    .summary("say what a pattern is")
    .description(
      "Says whether a pattern dies, is still, oscillates or is a spaceship, and from which generation.",
    )
    .argument("<file>", "a pattern or a save")
    .option("-g, --generations <count>", "how far to look", wholeNumber(0, 2 ** 50), 1000)
    .addOption(ruleOption())
    .addOption(memoryLimitOption())
    .addOption(jsonOption())
    .action(async (file: string, flags: AnalyzeFlags) => {
      const { generations, memoryLimit } = flags;
      const analysis = analyze(openPattern(await readInput(environment, file), flags), {
        generations,
        memoryLimit,
      });
      if (flags.json) printJson(environment, analysis);
      else environment.stdout.write(`${inWords(analysis, generations)}\n`);
    });
}
