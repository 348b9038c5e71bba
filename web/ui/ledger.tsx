import type { Ledger } from "cellgraph";
import type { VNode } from "preact";
import { Figures, formatCount } from "./controls.js";

export function LedgerFigures({ ledger }: { ledger: Ledger }): VNode {
  return (
    <Figures
      figures={[
        ["Emitted", formatCount(ledger.emitted)],
        ["In flight", formatCount(ledger.inFlight)],
        ["Delivered", formatCount(ledger.delivered)],
        ["Dropped", formatCount(ledger.dropped)],
      ]}
    />
  );
}
