import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { emptyFolder, installInto, pack, run } from "./support.js";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(page, "utf8");

const PROGRAMS = PAGES.flatMap((page) =>
  [...read(page).matchAll(/^```js\n(.*?)^```/gms)].map(([, code], index) => ({
    page,
    number: index + 1,
    code,
  })),
);

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  const headings = [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

describe("the manual", () => {
  const folder = emptyFolder();
  const app = join(folder, "app");
  beforeAll(() => installInto(app, pack(folder)));
  afterAll(() => rmSync(folder, { recursive: true }));

  it.each(PROGRAMS)("has a program that runs: $page, number $number", ({ code }) => {
    writeFileSync(join(app, "program.js"), code);
    expect(() => run(app, "node", "program.js")).not.toThrow();
  });

  it.each(PAGES)("has no broken link in %s", (page) => {
    const prose = read(page).replace(/```.*?```|`[^`\n]*`/gs, "");
    const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  it("lists every page in the README", () => {
    expect(PAGES.slice(1).filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
  });
});
