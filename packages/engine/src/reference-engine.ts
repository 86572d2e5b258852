import { parseFairPlayerName, seedOf, solveOptionsOf } from "./argument-checks.ts";
import { dealCards } from "./deal.ts";
import type { ChooseOptions, Engine, FairPlayerName } from "./engine.ts";
import { type Game, movesOf, positionOf, startOf, uncheckedSnapshot } from "./game.ts";
import type { Move } from "./notation.ts";
import { parseDepth, perft } from "./perft.ts";
import { chooseMoves } from "./players/fair-players.ts";
import type { Position } from "./position.ts";
import { checkView, isGame } from "./position-checks.ts";
import { runBatch } from "./reference-batch.ts";
import { provePosition } from "./solver/evidence.ts";
import { solvePosition } from "./solver/solve.ts";
import { inOrderOf, type View } from "./view.ts";

export { OUTCOME_OF_VERDICT } from "./reference-batch.ts";

/** The TypeScript engine: the readable statement of the rules. It runs anywhere. */
export const referenceEngine: Engine = {
  name: "reference",
  deal: dealCards,
  play: (start) => uncheckedSnapshot(startOf(start)),
  perft: (start, depth) => perft(startOf(start), parseDepth(depth)),
  solve: (start, options) => {
    const position = startOf(start);
    const { budget, prove } = solveOptionsOf(options, start);
    return (prove ? provePosition : solvePosition)(position, budget);
  },
  choose,
  runBatch: (batch) => runBatch(referenceEngine, batch),
};

function choose(start: Game | Position | View, name: FairPlayerName, options?: ChooseOptions): Move[] {
  const position = isGame(start) ? positionOf(start) : inOrderOf(checkView(start));
  const history = isGame(start) ? (movesOf(start) as readonly Move[]) : [];
  return chooseMoves(position, history, parseFairPlayerName(name), seedOf(options, start));
}
