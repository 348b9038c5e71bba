import { CellgraphError } from "cellgraph";
import { expect } from "vitest";

/** Asserts that `action` throws a `CellgraphError` with this code and a matching message, and returns it. */
export function expectError(action, code, message: RegExp | string = "") {
  let thrown: unknown;
  try {
    action();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(CellgraphError);
  expect(thrown).toMatchObject({ code });
  expect(thrown.message).toMatch(message);
  return thrown;
}
