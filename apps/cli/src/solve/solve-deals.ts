import { SHORT_CUT_LAYOUTS, shorten } from "@corner-suite/analysis/short-solution";
import type { Verdict } from "@corner-suite/engine";
import { reasonForLoss } from "@corner-suite/engine/loss";
import { loadEngine } from "@corner-suite/engine-wasm/load-engine";
import type { CommonFlags } from "../flags.ts";
import { printJson, printLine } from "../output.ts";
import { chosenPuzzles, type PuzzleFlags } from "./puzzles.ts";
import { describeSolution, describeTally } from "./solution-text.ts";

export type SolveFlags = CommonFlags & PuzzleFlags;

export async function solveDeals(words: readonly string[], flags: SolveFlags): Promise<void> {
  const { rules, piles, budget, format } = flags;
  const engine = await loadEngine(flags.engine);
  const puzzles = await chosenPuzzles(words, flags, engine);
  const tally: Record<Verdict, number> = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (const puzzle of puzzles) {
    const { name, start, fields } = puzzle();
    const solution = engine.solve(start, { budget, prove: true });
    const { verdict, states, proof, best } = solution;
    const moves = solution.moves.length > 0 ? shorten(start, solution.moves, SHORT_CUT_LAYOUTS) : [];
    tally[verdict]++;
    if (format === "json") {
      const reason = verdict === "unwinnable" ? reasonForLoss(start) : null;
      await printJson({ ...fields, rules, piles, verdict, moves, states, reason, proof, best });
    } else await printLine(describeSolution(name, start, { ...solution, moves }, budget));
    if (format === "text" && verdict === "winnable" && puzzles.length > 1) await printLine("");
  }
  if (format === "text" && puzzles.length > 1) await printLine(describeTally(tally));
}
