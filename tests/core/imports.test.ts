// Imports go one way. docs/architecture.md draws these layers.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import ts from "typescript";
import { describe, expect, it } from "vitest";

const BASE = ["core", "wasm", "save"];

/** What each folder of src/ may import, besides itself. */
const WRAPPER = {
  core: [],
  wasm: ["core"],
  save: ["core", "wasm"],
  grid: BASE,
  pattern: ["core", "grid"],
  life: [...BASE, "grid", "pattern"],
  threads: [...BASE, "life"],
  hashlife: [...BASE, "grid", "pattern"],
  analysis: [...BASE, "grid", "pattern", "life", "hashlife", "automata"],
  automata: [...BASE, "grid", "pattern"],
  "grid-map": [...BASE, "grid", "pattern"],
  "graph-formats": ["core", "pattern"],
  graph: [...BASE, "graph-formats"],
  routing: [...BASE, "graph"],
  network: [...BASE, "graph"],
  canvas: ["core", "grid", "graph", "network", "hashlife", "grid-map"],
  cli: [],
};

const KERNELS = {
  core: [],
  life: ["core"],
  hashlife: ["core"],
  automata: ["core"],
  graph: ["core"],
  routing: ["core", "graph"],
  network: ["core", "graph", "routing"],
  "grid-map": ["core", "routing"],
};

function sources(folder) {
  return readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name.replaceAll("\\", "/")))
    .filter((path) => /\.tsx?$/.test(path) && !/\.spec\.ts$|\/generated\//.test(path));
}

/** Each import under `folder`, with a relative one resolved from the project's root. */
function importsUnder(folder) {
  return sources(folder).flatMap((file) =>
    ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map(({ fileName }) => ({
      file,
      target: fileName.startsWith(".") ? join(dirname(file), fileName) : fileName,
    })),
  );
}

describe.each([
  ["src", WRAPPER, ["index.ts"]],
  ["assembly", KERNELS, ["binaries", "testing", "tsconfig.json"]],
])("in %s", (root, layers, others) => {
  it("every folder has a place", () => {
    expect(readdirSync(root).sort()).toEqual([...Object.keys(layers), ...others].sort());
  });

  it.each(Object.entries(layers))("%s imports only from below", (folder, allowed) => {
    const strays = importsUnder(`${root}/${folder}`).filter(({ target }) => {
      const [top, layer] = target.split("/");
      return top === root && layer !== folder && !allowed.includes(layer);
    });
    expect(strays).toEqual([]);
  });
});

describe("at the edges", () => {
  it("the playground and the game use only the public entries", () => {
    expect(importsUnder("web").filter(({ target }) => /^(src|assembly)\//.test(target))).toEqual([]);
  });

  it("only the command line imports Node's modules", () => {
    const strays = importsUnder("src").filter(
      ({ file, target }) => target.startsWith("node:") && !file.startsWith("src/cli/"),
    );
    expect(strays).toEqual([]);
  });

  it("only the canvas touches the page", () => {
    const touchesPage = (file) =>
      /\b(?:document\.(?:create|query|add|body)|HTML\w*Element|requestAnimationFrame)/.test(
        readFileSync(file, "utf8"),
      );
    expect([...new Set(sources("src").filter(touchesPage).map(dirname))]).toEqual(["src/canvas"]);
  });
});
