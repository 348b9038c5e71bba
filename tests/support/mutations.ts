import { CellgraphError } from "cellgraph";
import { seededRandom } from "./random.js";
import { contentOffset, resealed } from "./saves.js";

/** Hands `open` a save with a few bytes of its content changed, many times. Counts how each time ended. */
export function outcomesOfMutations(save, rounds, open) {
  const random = seededRandom(save.length);
  const below = (count) => Math.floor(random() * count);
  const start = contentOffset(save);
  const outcomes = {};
  for (let round = 0; round < rounds; round++) {
    const altered = resealed(save, (bytes) => {
      for (let edits = 1 + below(3); edits > 0; edits--) {
        const at = start + below(save.length - 4 - start);
        bytes[at] = [0, 255, bytes[at] + 1, bytes[at] - 1, below(256)][below(5)];
      }
    });
    let outcome = "opened";
    try {
      open(altered);
    } catch (error) {
      if (!(error instanceof CellgraphError)) throw error;
      outcome = error.code;
    }
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
  return outcomes;
}
