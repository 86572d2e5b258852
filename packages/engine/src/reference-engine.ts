import { budgetOf, checkBatch, emptyBatchResult, parseFairPlayerName, seedOf } from "./argument-checks.ts";
import { isRefuted, pilesNeededFrom } from "./bound.ts";
import { dealCards } from "./deal.ts";
import {
  type Batch,
  type BatchResult,
  type ChooseOptions,
  type Engine,
  type FairPlayerName,
  OUTCOMES,
  type Verdict,
} from "./engine.ts";
import { type Game, movesOf, positionOf, startOf, uncheckedSnapshot } from "./game.ts";
import { DRAW, type Move } from "./notation.ts";
import { parseDepth, perft } from "./perft.ts";
import { chooseMoves, playToEnd } from "./players/fair-players.ts";
import { futureKey, keyAfter, moveKey } from "./players/move-random.ts";
import { advance, type Position, startPosition, uncheckedStatus } from "./position.ts";
import { checkView, isGame } from "./position-checks.ts";
import { decidePosition, solvePosition } from "./solver/solve.ts";
import { uncheckedScore } from "./table.ts";
import { inOrderOf, type View } from "./view.ts";

export const OUTCOME_OF_VERDICT: Readonly<Record<Verdict, number>> = {
  unwinnable: OUTCOMES.indexOf("lost"),
  winnable: OUTCOMES.indexOf("won"),
  unknown: OUTCOMES.indexOf("unknown"),
};

/** The TypeScript engine: the readable statement of the rules. It runs anywhere. */
export const referenceEngine: Engine = {
  name: "reference",
  deal: dealCards,
  play: (start) => uncheckedSnapshot(startOf(start)),
  perft: (start, depth) => perft(startOf(start), parseDepth(depth)),
  solve: (start, options) => solvePosition(startOf(start), budgetOf(options, start)),
  choose,
  runBatch,
};

function choose(start: Game | Position | View, name: FairPlayerName, options?: ChooseOptions): Move[] {
  const position = isGame(start) ? positionOf(start) : inOrderOf(checkView(start));
  const history = isGame(start) ? (movesOf(start) as readonly Move[]) : [];
  return chooseMoves(position, history, parseFairPlayerName(name), seedOf(options, start));
}

function runBatch(batch: Batch): BatchResult {
  const { rules, player, budget, seed, deals, count, position, drawFirst, winsOnly } = checkBatch(batch);
  const result = emptyBatchResult(count);
  for (let index = 0; index < count; index++) {
    const cards = "from" in deals ? dealCards(deals.from + index) : deals[index];
    let start = position ? inOrderOf(position, cards) : startPosition(rules, cards);
    let key = position && "from" in deals ? futureKey(seed, deals.from + index) : moveKey(seed);
    result.pilesNeeded[index] = pilesNeededFrom(start);
    if (drawFirst) [start, key] = [advance(start, DRAW), keyAfter(key, DRAW)];
    if (player === "solver") {
      const { verdict, states } = decidePosition(start, budget);
      result.outcomes[index] = OUTCOME_OF_VERDICT[verdict];
      result.states[index] = states;
    } else if (!(winsOnly && isRefuted(start))) {
      const end = playToEnd(start, player, key);
      result.outcomes[index] = OUTCOMES.indexOf(uncheckedStatus(end) === "won" ? "won" : "lost");
      result.scores[index] = winsOnly ? 0 : uncheckedScore(end);
    }
  }
  return result;
}
