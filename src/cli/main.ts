#!/usr/bin/env node
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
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

process.exitCode = await execute(process.argv.slice(2), {
  // A getter, because merely touching `process.stdin` makes it non-blocking for the other users of a pipe.
  get stdin() {
    return process.stdin;
  },
  stdout: process.stdout,
  stderr: process.stderr,
  pageFolder: join(dirname(fileURLToPath(import.meta.url)), "web"),
});
