import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { expect, onTestFinished } from "vitest";
import { execute } from "../../src/cli/program.js";

export const GLIDER = "#N Glider\n#C A ship\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
export const GUN =
  "x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

function collector() {
  const chunks = [];
  const stream = new Writable({
    write(chunk, _, done) {
      chunks.push(chunk);
      done();
    },
  });
  return { stream, bytes: () => Buffer.concat(chunks) };
}

/** Runs a command line in this process. `words` is split at spaces, and `paths` stand for its `@` words in turn. */
export async function cellgraph(words, { input = "", paths = [], isTTY = false, ...more } = {}) {
  const [out, error] = [collector(), collector()];
  const remaining = [...paths];
  const status = await execute(
    words
      .split(" ")
      .filter(Boolean)
      .map((word) => (word === "@" ? remaining.shift() : word)),
    {
      stdin: Readable.from([Buffer.from(input)]),
      stdout: out.stream,
      stderr: Object.assign(error.stream, { isTTY }),
      pageFolder: "",
      ...more,
    },
  );
  return { status, bytes: out.bytes(), stdout: out.bytes().toString(), stderr: error.bytes().toString() };
}

/** The result of a command that must succeed. */
export async function json(words, options?) {
  const { status, stdout, stderr } = await cellgraph(`${words} --json`, options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** A folder with these files, for the current test. It returns the path of a name in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cellgraph-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return (name = "") => join(folder, name);
}
