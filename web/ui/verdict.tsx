import type { Analysis, Pattern } from "cellgraph";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Act } from "../modes/mode.js";
import type { Finding } from "../state/analysis-worker.js";
import { Button, formatCount, Section } from "./controls.js";

/** Milliseconds after which the search is given up. */
const PATIENCE = 20_000;

interface VerdictProps {
  /** The answer is dropped when this changes. */
  revision: number;
  pattern(): Pattern;
  act: Act;
}

/** `start` is the generation that was examined, from which the analysis counts. */
function describe(analysis: Analysis, start: bigint, limit: number): string {
  if (analysis.kind === "undecided") {
    return `As a whole it neither dies nor repeats itself within ${formatCount(limit)} generations.`;
  }
  const generation = formatCount(start + BigInt(analysis.generation));
  if (analysis.kind === "dies") {
    return analysis.generation === 0
      ? "There are no live cells."
      : `It dies out at generation ${generation}.`;
  }
  const { period, displacement } = analysis;
  const what = {
    still: "a still life",
    oscillator: `an oscillator of period ${formatCount(period)}`,
    spaceship: `a spaceship that moves by (${displacement.x}, ${displacement.y}) every ${formatCount(period)} generations`,
  }[analysis.kind];
  return analysis.generation === 0 ? `It is ${what}.` : `At generation ${generation} it becomes ${what}.`;
}

/** Says whether the pattern dies, is still, oscillates or travels. */
export function Verdict({ revision, pattern, act }: VerdictProps): VNode {
  const [question, setQuestion] = useState<{ text: string; start: bigint }>();
  const [answer, setAnswer] = useState("");

  useEffect(() => {
    setQuestion(undefined);
    setAnswer("");
  }, [revision]);

  useEffect(() => {
    if (!question) return undefined;
    const worker = new Worker(new URL("../state/analysis-worker.ts", import.meta.url), { type: "module" });
    const stop = (): void => setQuestion(undefined);
    const giveUp = (reason: string): void => {
      setAnswer((known) => known || reason);
      stop();
    };
    const timer = setTimeout(() => giveUp("It is too large to follow in the time allowed."), PATIENCE);
    worker.addEventListener("error", () => giveUp("The browser could not start the analysis."));
    worker.addEventListener("message", ({ data }: MessageEvent<Finding>) => {
      if ("problem" in data) return giveUp(data.problem);
      setAnswer(describe(data.analysis, question.start, data.generations));
      return data.last && stop();
    });
    worker.postMessage(question.text);
    return () => {
      clearTimeout(timer);
      worker.terminate();
    };
  }, [question]);

  const ask = (): void => {
    const examined = pattern();
    setAnswer("");
    setQuestion({ text: examined.format(examined.board ? "rle" : "macrocell"), start: examined.generation });
  };
  return (
    <Section title="What is this pattern?">
      <Button
        label={question ? "Stop looking" : "Find out"}
        onClick={() => (question ? setQuestion(undefined) : act(ask))}
      />
      <p role="status">
        {answer || (question ? "Looking…" : "Does it die, stand still, oscillate or travel?")}
      </p>
    </Section>
  );
}
