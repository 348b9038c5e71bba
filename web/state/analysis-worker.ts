// Says what a pattern is, off the page's thread. It looks further and further until it knows, or is stopped.

import { type Analysis, analyze, Pattern } from "cellgraph";

export type Finding = { analysis: Analysis; generations: number; last: boolean } | { problem: string };

const LIMITS = [100, 1000, 10_000, 100_000];

addEventListener("message", ({ data }: MessageEvent<string>) => {
  const report = (finding: Finding): void => postMessage(finding);
  try {
    const pattern = Pattern.parse(data);
    for (const generations of LIMITS) {
      const analysis = analyze(pattern, { generations });
      const last = analysis.kind !== "undecided" || generations === LIMITS.at(-1);
      report({ analysis, generations, last });
      if (last) return;
    }
  } catch (error) {
    report({ problem: (error as Error).message });
  }
});
