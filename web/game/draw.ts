// What lies over the Life that the view draws: the base, the nests and the shots. All sizes are in cells.

import type { Point } from "cellgraph";
import type { View } from "cellgraph/canvas";
import {
  BLAST_TICKS,
  type Building,
  CORE,
  CORE_HEALTH,
  ENERGY,
  type Game,
  NEST_HEALTH,
  TOWER_RANGE,
} from "./game.js";

type Context = CanvasRenderingContext2D;

export const GROUND = "#0d1117";
const SOURCE = "#ffb000";
const POWERED = "#56b4e9";
const UNPOWERED = "#8b98ab";
const PACKET = "#fff3c4";
const DANGER = "#ff8a65";
const TURN = 2 * Math.PI;

function dot(context: Context, { x, y }: Point, radius: number, color: string): void {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
  context.fill();
}

/** A `share` of a circle, clockwise from the top. */
function ring(
  context: Context,
  { x, y }: Point,
  radius: number,
  color: string,
  width = 0.4,
  share = 1,
): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.beginPath();
  context.arc(x, y, radius, -TURN / 4, (share - 1 / 4) * TURN);
  context.stroke();
}

function line(context: Context, from: Point, to: Point, color: string, width = 0.3): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  context.stroke();
}

/** A star, or with two points a diamond. */
function star(context: Context, { x, y }: Point, radius: number, color: string, points = 2): void {
  context.fillStyle = color;
  context.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const angle = (corner * Math.PI) / points;
    const length = points > 2 && corner % 2 ? radius / 2 : radius;
    context.lineTo(x + length * Math.sin(angle), y - length * Math.cos(angle));
  }
  context.fill();
}

/** A dark disc, edged with a gauge. */
function badge(context: Context, at: Point, radius: number, color: string, share: number): void {
  dot(context, at, radius + 0.45, GROUND);
  ring(context, at, radius, "#ffffff22");
  ring(context, at, radius, color, 0.4, share);
}

function drawBuilding(context: Context, game: Game, building: Building): void {
  const { id, emitEvery, powered, energy } = building;
  if (emitEvery > 0) {
    const [radius, health] = id === CORE ? [3, game.state.coreHealth / CORE_HEALTH] : [2, 1];
    badge(context, building, radius, SOURCE, health);
    star(context, building, radius * 0.7, SOURCE);
  } else {
    const color = powered ? POWERED : UNPOWERED;
    badge(context, building, 1.45, color, Math.min(1, energy / ENERGY.required));
    dot(context, building, powered ? 0.8 : 0.35, color);
  }
}

function drawBase(context: Context, game: Game, fraction: number): void {
  const { network } = game.state;
  const { buildings } = game;
  for (const tower of buildings) {
    if (tower.powered && tower.emitEvery === 0) dot(context, tower, TOWER_RANGE, `${POWERED}0c`);
  }
  for (const well of game.wells) {
    badge(context, well, 2, `${SOURCE}66`, 1);
    star(context, well, 1.4, SOURCE);
    star(context, well, 0.85, GROUND);
  }
  for (const id of network.edges()) {
    const edge = network.edge(id);
    const [from, to] = [edge.from, edge.to].map((end) => network.node(end) as Building);
    line(context, from, to, from.powered && to.powered ? `${POWERED}88` : `${UNPOWERED}55`);
  }
  const { count, x, y } = network.packets(fraction);
  for (let packet = 0; packet < count; packet++) dot(context, { x: x[packet], y: y[packet] }, 0.42, PACKET);
  for (const building of buildings) drawBuilding(context, game, building);
}

function drawFight(context: Context, game: Game, fraction: number): void {
  const { network, nestHealth } = game.state;
  for (const [index, nest] of game.level.nests.entries()) {
    if (nestHealth[index] === 0) continue;
    const color = `hsl(${nest.hue} 100% 72%)`;
    badge(context, nest, 3, color, nestHealth[index] / NEST_HEALTH);
    star(context, nest, 2.3, color, 8);
  }
  for (const blast of game.blasts) {
    const age = (network.tick + fraction - blast.tick) / BLAST_TICKS;
    context.globalAlpha = 1 - age;
    if (blast.from) line(context, blast.from, blast, "#d7f0ff", 0.45);
    dot(context, blast, blast.radius, blast.from ? `${POWERED}55` : `${DANGER}88`);
    ring(context, blast, blast.radius * (0.6 + 0.6 * age), blast.from ? "#d7f0ff" : DANGER, 0.3);
  }
  context.globalAlpha = 1;
}

/** Shows what a tap at the cursor would do. */
function drawCursor(context: Context, game: Game, cursor: Point): void {
  const doomed = game.towerAt(cursor);
  const plan = game.plan(cursor);
  if (doomed) {
    const { x, y } = doomed;
    dot(context, doomed, 1.2, GROUND);
    for (const side of [-1, 1])
      line(context, { x: x - side, y: y - 1 }, { x: x + side, y: y + 1 }, DANGER, 0.5);
  } else if (plan) {
    context.setLineDash([0.7, 0.7]);
    for (const link of plan.links) line(context, link, plan.site, POWERED, 0.2);
    ring(context, plan.site, TOWER_RANGE, `${POWERED}88`, 0.15);
    context.setLineDash([]);
    badge(context, plan.site, 1.45, POWERED, 1);
  }
  dot(context, cursor, 0.7, GROUND);
  dot(context, cursor, 0.45, "#fff");
}

export function draw(context: Context, view: View, game: Game, cursor: Point | undefined): void {
  // From here on a unit is a cell, and whole numbers are the middles of cells.
  const origin = view.toCanvas({ x: 0.5, y: 0.5 });
  context.translate(origin.x, origin.y);
  context.scale(view.scale, view.scale);
  drawBase(context, game, view.fraction);
  drawFight(context, game, view.fraction);
  if (cursor && !game.outcome) drawCursor(context, game, cursor);
}
