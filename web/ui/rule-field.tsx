import type { VNode } from "preact";
import { Select, TextField } from "./controls.js";

const NAMED_RULES = [
  ["B3/S23", "Conway's Life"],
  ["B36/S23", "HighLife"],
  ["B3678/S34678", "Day & Night"],
  ["B3/S12345", "Maze"],
  ["B3/S45678", "Coral"],
  ["B35678/S5678", "Diamoeba"],
  ["B4678/S35678", "Anneal"],
  ["B2/S", "Seeds"],
  ["B1357/S1357", "Replicator"],
] as const;

/** A rule, chosen by its name or typed. */
export function RuleField({ rule, onChange }: { rule: string; onChange(rule: string): void }): VNode {
  const isNamed = NAMED_RULES.some(([named]) => named === rule);
  const choices = isNamed ? NAMED_RULES : [...NAMED_RULES, [rule, "Your own"] as const];
  return (
    <>
      <Select<string> label="Rule" value={rule} choices={choices} onChange={onChange} />
      <TextField label="Counts" value={rule} onChange={onChange} />
    </>
  );
}
