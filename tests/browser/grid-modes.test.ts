import { Life, Pipes, Wireworld } from "cellgraph";
import { describe, expect, test } from "vitest";
import {
  atCell,
  button,
  click,
  dragCells,
  figure,
  hash,
  notice,
  openFile,
  press,
  step,
  type,
  usePlayground,
  world,
} from "./playground.js";
import { eventually } from "./support.js";

const { open } = usePlayground();

describe("Life", () => {
  test("the page opens on Multicolor, running, and P pauses it", async () => {
    const page = await open("", { reducedMotion: "no-preference" });
    expect(await world(page, (life) => life.colors)).toBe("multicolor");
    await eventually(async () => Number(await figure(page, "Steps a second"))).toBeGreaterThan(0);
    await page.keyboard.press("p");
    await eventually(() => figure(page, "Steps a second")).toBe("Paused");

    const { width, height, generation } = await world(page, ({ width, height, generation }) => ({
      width,
      height,
      generation,
    }));
    const expected = new Life({ width, height, colors: "multicolor" });
    expected.randomize({ seed: 1, density: 0.35 });
    expected.step(generation);
    expect(await hash(page)).toBe(expected.hash());
    expect(await figure(page, "Generation")).toBe(generation.toLocaleString("en"));
  });

  test("the controls give the soup that Node gives, in each colour mode", async () => {
    const page = await open();
    await type(page, "Width", "50");
    await type(page, "Height", "30");
    await type(page, "Seed", "77");
    await page.getByLabel("Density").fill("60");
    await page.getByLabel("Wrap").selectOption("Left and right");
    await type(page, "Counts", "b3/s234");
    const modes = { Conway: "none", Migration: "immigration", Quad: "quad", Multicolor: "multicolor" };
    for (const [name, colors] of Object.entries(modes)) {
      await press(page, name, "Step", "Step");
      const expected = new Life({
        width: 50,
        height: 30,
        colors,
        rule: "B3/S234",
        wrap: { x: true, y: false },
      });
      expected.randomize({ seed: 77, density: 0.6 });
      expected.step(2);
      expect(await hash(page)).toBe(expected.hash());
      await eventually(() => figure(page, "Live cells")).toBe(String(expected.population));
      if (colors === "quad") expect(await figure(page, "Yellow")).toBe(String(expected.census()[3]));
    }
  });

  test("Reset keeps the rule and the wrap that were chosen", async () => {
    const page = await open();
    const population = await world(page, (life) => life.population);
    await page.getByLabel("Rule", { exact: true }).selectOption("HighLife");
    await page.getByLabel("Wrap").selectOption("No edges");
    await press(page, "Step", "Reset");
    const state = await world(page, (life) => [life.population, life.rule, life.wrap]);
    expect(state).toEqual([population, "B36/S23", { x: false, y: false }]);
  });

  test("a bad setting is explained, and changes nothing", async () => {
    const page = await open();
    const before = await hash(page);
    for (const [label, text, message] of [
      ["Counts", "B9", /B9/],
      ["Width", "wide", /whole number, not "wide"/],
      ["Width", "999999", /more cells than/],
      ["Height", "0", /height must be/],
    ]) {
      await type(page, label, text);
      await eventually(() => notice(page)).toMatch(message);
    }
    expect(await hash(page)).toBe(before);
    expect(await page.getByLabel("Counts").inputValue()).toBe("B3/S23");
  });

  test("it draws in a colour, erases, undoes and redoes", async () => {
    const page = await open();
    await press(page, "Empty", "Cyan");
    await page.getByLabel("Brush").fill("1");
    await dragCells(page, [5, 5], [14, 5]);
    expect(await world(page, (life) => [life.population, life.getHue(9, 5)])).toEqual([10, 180]);
    await press(page, "Erase");
    await click(page, await atCell(page, 9, 5));
    const populations = [await world(page, (life) => life.population)];
    for (const key of ["Control+z", "Control+z", "Control+Shift+z", "r", "Control+z"]) {
      await page.keyboard.press(key);
      populations.push(await world(page, (life) => life.population));
    }
    expect(populations).toEqual([9, 10, 0, 10, 0, 10]);
  });

  test("a stamp turns, and the page says what it is", async () => {
    const page = await open();
    await press(page, "Empty", "Stamp");
    await page.keyboard.press("t");
    await click(page, await atCell(page, 20, 20));
    await press(page, "Find out");
    await page.getByText("It is a spaceship that moves by (-1, 1) every 4 generations.").waitFor();
    expect(await world(page, (life) => life.population)).toBe(5);
  });

  test("stepping back retraces each generation", async () => {
    const page = await open();
    const hashes = [];
    for (let generation = 0; generation < 3; generation++) {
      hashes.push(await hash(page));
      await press(page, "Step");
    }
    for (const earlier of hashes.reverse()) {
      await press(page, "Step back");
      expect(await hash(page)).toBe(earlier);
    }
    expect(await button(page, "Step back").isDisabled()).toBe(true);
  });

  test.each([
    [true, "3"],
    [false, "1 (page not isolated)"],
  ])("a large board has threads only on an isolated page (isolated: %s)", async (isolated, threads) => {
    const before = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
    const page = await open("", { isolated, before });
    await type(page, "Width", "2048");
    await type(page, "Height", "1024");
    await eventually(() => figure(page, "Threads")).toBe(threads);
    await step(page, 3);
    const expected = new Life({ width: 2048, height: 1024, colors: "multicolor" });
    expected.randomize({ seed: 1, density: 0.35 });
    expected.step(3);
    expect(await hash(page)).toBe(expected.hash());
  });
});

describe("Unbounded", () => {
  test("a doubled step takes the gun far on, keeps it in sight, and steps back", async () => {
    const page = await open("#unbounded");
    await button(page, "Double").focus();
    for (let doubling = 0; doubling < 30; doubling++) await page.keyboard.press("Enter");
    // On a busy machine a step may be cut short, so the test goes by the generation that it reached.
    await press(page, "Step");
    const [generation, population] = await world(page, (life) => [life.generation, life.population]);
    expect(generation).toBeGreaterThan(2n ** 12n);
    expect(Math.abs(Number(population) - Number(generation) / 6)).toBeLessThan(80);
    await eventually(() => page.evaluate(() => playground.view.viewport.height)).toBeGreaterThan(
      Number(generation) / 4,
    );
    await press(page, "Step back");
    expect(await world(page, (life) => life.generation)).toBeLessThan(generation);
  });

  test("it draws at negative coordinates, and recognises an oscillator", async () => {
    const page = await open("#unbounded");
    await press(page, "Empty", "Draw");
    await dragCells(page, [-5, -3], [-3, -3]);
    expect(await world(page, (life) => life.bounds())).toEqual({ x: -5, y: -3, width: 3, height: 1 });
    await press(page, "Find out");
    await page.getByText("It is an oscillator of period 2.").waitFor();
  });
});

test("Wireworld carries an electron along a drawn wire", async () => {
  const page = await open("#wireworld");
  await openFile(page, "blank", new Wireworld({ width: 30, height: 20 }).save());
  await dragCells(page, [2, 4], [20, 4]);
  await press(page, "Head");
  await click(page, await atCell(page, 2, 4));
  await step(page, 5);
  expect(await world(page, (board) => [5, 6, 7, 8].map((x) => board.get(x, 4)))).toEqual([3, 2, 1, 3]);
  await press(page, "Remove the electrons");
  expect([await figure(page, "Electrons"), await figure(page, "Cells of wire")]).toEqual(["0", "19"]);
});

test("Pipes shares packets between two drawn consumers, and shows the ledger", async () => {
  const page = await open("#pipes");
  await openFile(page, "blank", new Pipes({ width: 7, height: 3 }).save());
  await dragCells(page, [0, 0], [6, 0]);
  await dragCells(page, [3, 0], [3, 2]);
  for (const [tool, x, y] of [
    ["Emitter", 0, 0],
    ["Link", 3, 0],
    ["Consumer", 6, 0],
    ["Consumer", 3, 2],
  ]) {
    await press(page, tool);
    await click(page, await atCell(page, x, y));
  }
  await step(page, 30);
  const expected = Pipes.fromText("E##L##C\n...#...\n...C...");
  expected.step(30);
  expect(expected.received(3, 2)).toBeGreaterThan(1);
  await eventually(() => figure(page, "Delivered")).toBe(String(expected.ledger.delivered));
  expect(await figure(page, "3, 2")).toBe(String(expected.received(3, 2)));
  expect(await figure(page, "6, 0")).toBe(String(expected.received(6, 0)));
});

test("Sandbox pours with a sized brush, and the water falls", async () => {
  const page = await open("#sandbox");
  await press(page, "Empty");
  await page.getByLabel("Brush").fill("5");
  await click(page, await atCell(page, 20, 8));
  await eventually(() => figure(page, "Water")).toBe("21");
  await press(page, "Play");
  await eventually(() => world(page, (box) => box.amount(20, box.height - 1, "water"))).toBeGreaterThan(0.01);
  expect(await world(page, (box) => box.total("water"))).toBe(21);

  const { x, y } = await atCell(page, 40, 8);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await eventually(() => world(page, (box) => box.total("water"))).toBeGreaterThan(60);
  await page.mouse.up();
  await press(page, "Undo");
  expect(await world(page, (box) => box.total("water"))).toBe(21);
});
