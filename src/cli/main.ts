#!/usr/bin/env node
import { processEnvironment } from "./environment.js";
import { execute } from "./program.js";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
    if (error.code === "EPIPE") {
      if (stream === process.stdout) process.exit();
      return;
    }
    if (stream === process.stdout) console.error(`error: Cannot write to standard output: ${error.message}`);
    process.exit(1);
  });
}

process.exitCode = await execute(process.argv.slice(2), processEnvironment());
