import type { Playground } from "../state/playground.js";
import { COMMANDS } from "./commands.js";

const ARROWS: Record<string, readonly [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PRESS_KEYS = ["Enter", " "];
/** The share of the view that Shift and an arrow pan by. */
const PAN_SHARE = 0.1;

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && target.type === "text";
}

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  return (ctrlKey || metaKey ? `ctrl+${shiftKey ? "shift+" : ""}` : "") + key.toLowerCase();
}

/** What a key does while the canvas has the focus. */
function cursorAction({ input, view }: Playground, event: KeyboardEvent): (() => void) | undefined {
  if (PRESS_KEYS.includes(event.key)) return () => event.repeat || input.lower();
  if (event.key === "Escape") return () => input.cancel();
  if (!Object.hasOwn(ARROWS, event.key)) return undefined;
  const [right, down] = ARROWS[event.key];
  if (!event.shiftKey) return () => input.nudge(right, down);
  const { x, y, width, height } = view.viewport;
  return () =>
    view.fit({ x: x + right * width * PAN_SHARE, y: y + down * height * PAN_SHARE, width, height });
}

function pageAction(playground: Playground, event: KeyboardEvent): (() => void) | undefined {
  const name = nameOf(event);
  const command = Object.values(COMMANDS).find(({ keys }) => keys.includes(name));
  if (command) return () => command.run(playground);
  const tool = /^[1-9]$/.test(name) ? playground.mode.tools()[Number(name) - 1] : undefined;
  return tool && (() => Object.assign(playground.mode, { toolName: tool.name }));
}

export function listenForKeys(playground: Playground): void {
  addEventListener("keydown", (event) => {
    if (event.altKey || playground.dialog || isTyping(event.target)) return;
    const onCursor = event.target === playground.canvas ? cursorAction(playground, event) : undefined;
    const onPage = pageAction(playground, event);
    if (onCursor) playground.attempt(onCursor);
    else if (onPage) playground.act(onPage);
    else return;
    event.preventDefault();
  });
  playground.canvas.addEventListener("keyup", (event) => {
    if (PRESS_KEYS.includes(event.key)) playground.input.lift();
  });
}
