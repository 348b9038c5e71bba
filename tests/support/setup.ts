import fc from "fast-check";

// Seeded, so that a failure repeats. CELLGRAPH_SEED explores other cases.
fc.configureGlobal({ seed: Number(process.env.CELLGRAPH_SEED ?? 1), numRuns: 100 });
