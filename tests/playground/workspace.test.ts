import { Life } from "cellgraph";
import fc from "fast-check";
import { expect, test } from "vitest";
import { pushBounded } from "../../web/state/snapshot.js";
import { Workspace } from "../../web/state/workspace.js";

class Soup extends Workspace {
  clock = {
    name: "Generation",
    read: () => BigInt(this.world.generation),
    stride: () => 1n,
    advance: (by) => this.world.step(Number(by)),
  };
  load = (save) => Life.load(save);
  ranges = () => ({ level: [0, 3, 9] });

  constructor() {
    super();
    const life = new Life({ width: 16, height: 16, colors: "multicolor" });
    life.randomize({ seed: 4 });
    this.begin("Soup", life);
  }

  get state() {
    return `${this.world.generation} ${this.world.hash()}`;
  }

  flip(cell) {
    const [x, y] = [cell % 16, cell >> 4];
    this.edit(() => this.world.set(x, y, 1 - this.world.get(x, y)));
  }
}

const actions = fc.array(
  fc.oneof(
    fc.record({ step: fc.integer({ min: 1, max: 5 }) }),
    fc.record({ flip: fc.nat(255) }),
    fc.record({ back: fc.constant(true) }),
  ),
  { maxLength: 30, size: "max" },
);

test("stepping back gives each generation as it last stood, edits included", () => {
  fc.assert(
    fc.property(actions, (list) => {
      const soup = new Soup();
      const states = [soup.state];
      for (const { step, flip } of list) {
        if (step) {
          const copy = Life.load(soup.world.save());
          for (let made = 0; made < step; made++) {
            copy.step();
            states.push(`${copy.generation} ${copy.hash()}`);
          }
          soup.step(step);
        } else if (flip !== undefined) {
          soup.flip(flip);
          states[states.length - 1] = soup.state;
        } else {
          expect(soup.canStepBack).toBe(states.length > 1);
          soup.stepBack();
          if (states.length > 1) states.pop();
        }
        expect(soup.state).toBe(states.at(-1));
      }
    }),
  );
});

test("an edit that stepping back passes over is one undo away", () => {
  const soup = new Soup();
  soup.step(3);
  soup.flip(0);
  const edited = soup.state;
  soup.stepBack();
  soup.undo();
  expect(soup.state).toBe(edited);
});

test("undo returns to the moment before an edit, and a new edit ends redo", () => {
  const soup = new Soup();
  soup.step(2);
  const before = soup.state;
  soup.flip(5);
  soup.step(4);
  const after = soup.state;
  soup.undo();
  expect(soup.state).toBe(before);
  soup.redo();
  expect(soup.state).toBe(after);
  soup.undo();
  soup.flip(6);
  expect(soup.canRedo).toBe(false);
});

test("an edit that throws, or changes nothing, leaves no trace", () => {
  const soup = new Soup();
  const before = soup.state;
  const halfDone = () => {
    soup.world.clear();
    soup.world.set(99, 0, 1);
  };
  expect(() => soup.edit(halfDone)).toThrow("x must be");
  soup.edit(() => {});
  soup.reset();
  expect([soup.state, soup.canUndo]).toEqual([before, false]);
});

test("a run of edits from one slider is undone at once", () => {
  const soup = new Soup();
  for (const level of [4, 5, 6]) soup.edit(() => Object.assign(soup.settings, { level }), "level");
  soup.undo();
  expect([soup.settings, soup.canUndo]).toEqual([{ level: 3 }, false]);
});

test("settings from outside are brought into range, and unknown ones dropped", () => {
  const soup = new Soup();
  soup.begin("Linked", soup.world, { level: 1e9, other: 1 });
  expect(soup.settings).toEqual({ level: 9 });
});

test("history is bounded by count and by bytes, and always keeps its newest entry", () => {
  const lengthAfter = (count, bytes) => {
    const stack = [];
    for (let entry = 0; entry < count; entry++) pushBounded(stack, { snapshot: { save: { length: bytes } } });
    return stack.length;
  };
  expect([lengthAfter(500, 1), lengthAfter(9, 40 * 2 ** 20), lengthAfter(2, 2 ** 30)]).toEqual([200, 2, 1]);
});
