import { type Region, Sandbox, type SandboxMaterial } from "cellgraph";
import type { Board } from "cellgraph/canvas";
import type { VNode } from "preact";
import { sandboxScenes } from "../scenes/sandbox.js";
import { type Figure, Figures, formatAmount, Section } from "../ui/controls.js";
import { onBoard } from "./brush.js";
import { BrushSize } from "./brush-size.js";
import { CellPicture, channelsOf } from "./cell-picture.js";
import { GridMode } from "./grid.js";
import { type Act, PAN, type Pointer, type Tool } from "./mode.js";
import { INK, middleOf, type Pen } from "./pen.js";

const { states } = Sandbox;
const NAMES: Record<SandboxMaterial, string> = {
  water: "Water",
  sand: "Sand",
  lava: "Lava",
  steam: "Steam",
  floor: "Floor",
  ice: "Ice",
};
const MATERIALS = Object.keys(NAMES) as SandboxMaterial[];
/** These are poured round whatever is in the way. Floor and ice replace it. */
const POURED: readonly SandboxMaterial[] = ["water", "sand", "lava", "steam"];
/** Cells of arrow for a flow of one cell a generation. */
const ARROW_LENGTH = 5;

/** The board by its states, with liquid that grows paler as its pressure rises. */
function pressurePicture(sandbox: Sandbox): Board {
  const colors = sandbox.palette.map(channelsOf);
  const [deep, pale] = ["#12306b", "#e8fbff"].map(channelsOf);
  const picture = new CellPicture(sandbox, () => {
    const pressures = sandbox.readField("pressure");
    sandbox.read().forEach((state, cell) => {
      const isLiquid = state === states.water || state === states.lava;
      picture.tint(cell, state === states.water ? deep : colors[state], 1);
      if (isLiquid) picture.tint(cell, pale, Math.min(pressures[cell] / (sandbox.height / 2), 1));
    });
  });
  return picture;
}

export class SandboxMode extends GridMode<Sandbox> {
  readonly id = "sandbox";
  readonly title = "Sandbox";
  readonly scenes = [
    ...sandboxScenes,
    {
      name: "Empty",
      note: "Build something, and pour water on it.",
      create: () => new Sandbox({ width: 128, height: 80 }),
    },
  ];
  readonly layers = [
    { name: "Everything", colors: { gridLine: "transparent" } },
    { name: "Pressure", picture: pressurePicture },
    this.disguising("Solids", [states.water, 0], [states.lava, 0], [states.steam, 0]),
  ];
  readonly rules = [
    "Water falls, spreads, and finds one level through connected vessels. Lava does the same slowly. Sand sinks through both, and piles up.",
    "Water that meets lava boils. Steam rises and gathers under ceilings, and beside ice it turns back into water. Nothing is lost on the way: water and steam together stay exactly constant.",
  ];
  override speed = 240;
  readonly #brush = new BrushSize(4, 16);

  load(save: Uint8Array): Sandbox {
    return Sandbox.load(save);
  }

  tools(): Tool[] {
    const { size } = this.#brush;
    const brushFor = (material: SandboxMaterial): Tool => {
      const brush = { name: NAMES[material], hint: `Drag to build with ${material}.`, size, pours: true };
      if (!POURED.includes(material)) return this.stateBrush(states[material], brush);
      const paint = (row: Region): void => this.#pour(row, material);
      return this.stateBrush(states[material], { ...brush, hint: `Hold to pour ${material}.`, paint });
    };
    const erase = { name: "Erase", icon: "erase", hint: "Drag to erase.", size, pours: true } as const;
    return [...MATERIALS.map(brushFor), this.stateBrush(states.empty, erase), PAN];
  }

  override toolOptions(act: Act): VNode {
    return this.#brush.slider(act);
  }

  panel(): VNode {
    const { world } = this;
    const total = (material: SandboxMaterial): Figure => [
      NAMES[material],
      formatAmount(world.total(material)),
      this.palette[states[material]],
    ];
    return (
      <Section title="Totals, in cells">
        <Figures figures={POURED.map(total)} columns />
        <Figures figures={[["Water and steam", formatAmount(world.total("water") + world.total("steam"))]]} />
      </Section>
    );
  }

  inspect({ cell }: Pointer): string | undefined {
    if (!onBoard(this.world, cell)) return undefined;
    const amounts = MATERIALS.map(
      (material) => [material, this.world.amount(cell.x, cell.y, material)] as const,
    );
    const present = amounts
      .filter(([, amount]) => amount > 0)
      .map(([name, amount]) => `${name} ${amount.toFixed(2)}`);
    return `${present.join(", ") || "empty"}, pressure ${this.world.pressure(cell.x, cell.y).toFixed(1)}`;
  }

  /** The flow, as a streak from every cell, or from every other one while they are small. */
  override drawDebug(pen: Pen): void {
    const spacing = pen.view.scale < 12 ? 2 : 1;
    pen.eachCell(this.world, 3, (x, y) => {
      if (x % spacing || y % spacing) return;
      const flow = this.world.flow(x, y);
      if (Math.hypot(flow.x, flow.y) < 0.01) return;
      const from = middleOf({ x, y });
      pen.path([from, { x: from.x + ARROW_LENGTH * flow.x, y: from.y + ARROW_LENGTH * flow.y }], INK, 1);
    });
  }

  #pour({ x, y, width }: Region, material: SandboxMaterial): void {
    for (let column = x; column < x + width; column++) {
      if (onBoard(this.world, { x: column, y })) this.world.add(column, y, material, 1);
    }
  }
}
