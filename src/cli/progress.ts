import { Presets, SingleBar } from "cli-progress";
import type { Environment } from "./environment.js";

/** Work that ends sooner shows no bar. */
const QUIET_MILLISECONDS = 200;
const STEPS = 1000;

/** Tells how much of the work is done, from 0 to 1. */
export type Report = (fraction: number) => void;

/** Runs `work` under a progress bar. Without a terminal there is no bar, and `work` gets nothing to report to. */
export function withProgress<Result>(
  { stderr }: Environment,
  label: string,
  work: (report?: Report) => Result,
): Result {
  if (!stderr.isTTY) return work();
  const format = `${label} {bar} {percentage}%, {duration_formatted}`;
  // With `linewrap` the bar changes no setting of the terminal, so an interrupt leaves nothing to restore.
  const bar = new SingleBar(
    { stream: stderr, format, barsize: 30, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  const start = performance.now();
  try {
    return work((fraction) => {
      if (bar.isActive) bar.update(fraction * STEPS);
      else if (performance.now() - start > QUIET_MILLISECONDS) bar.start(STEPS, fraction * STEPS);
    });
  } finally {
    bar.stop();
  }
}
