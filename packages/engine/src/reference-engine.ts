import { pilesNeeded } from "./bound.ts";
import type { Card } from "./cards.ts";
import { dealCards } from "./deal.ts";
import { type Batch, type BatchResult, type Engine, OUTCOMES, type Verdict } from "./engine.ts";
import { movesOf, positionOf, snapshotOf } from "./game.ts";
import type { Move } from "./notation.ts";
import { parseDepth, perft } from "./perft.ts";
import { chooseMoves, playToEnd } from "./players/fair-players.ts";
import { startPosition, statusOf } from "./position.ts";
import { checkBatch, emptyBatchResult, parseBudget, parseFairPlayerName, parseSeed } from "./settings.ts";
import { decidePosition, solvePosition } from "./solver/solve.ts";
import { scoreOf } from "./table.ts";

export const OUTCOME_OF_VERDICT: Readonly<Record<Verdict, number>> = {
  unwinnable: OUTCOMES.indexOf("lost"),
  winnable: OUTCOMES.indexOf("won"),
  unknown: OUTCOMES.indexOf("unknown"),
};

/** The TypeScript engine: the readable statement of the rules. It runs anywhere. */
export const referenceEngine: Engine = {
  name: "reference",
  deal: dealCards,
  play: (game) => snapshotOf(positionOf(game)),
  perft: (game, depth) => perft(positionOf(game), parseDepth(depth)),
  solve: (game, options) => solvePosition(positionOf(game), parseBudget(options?.budget)),
  choose: (game, player, options) =>
    chooseMoves(
      positionOf(game),
      movesOf(game) as readonly Move[],
      parseFairPlayerName(player),
      parseSeed(options?.seed),
    ),
  runBatch,
};

function runBatch(batch: Batch): BatchResult {
  const { rules, player, budget, seed, deals, count } = checkBatch(batch);
  const result = emptyBatchResult(count);
  for (let index = 0; index < count; index++) {
    const cards: readonly Card[] = "from" in deals ? dealCards(deals.from + index) : deals[index];
    const start = startPosition(rules, cards);
    result.pilesNeeded[index] = pilesNeeded(cards);
    if (player === "solver") {
      const { verdict, states } = decidePosition(start, budget);
      result.outcomes[index] = OUTCOME_OF_VERDICT[verdict];
      result.states[index] = states;
    } else {
      const end = playToEnd(start, player, seed);
      result.outcomes[index] = OUTCOMES.indexOf(statusOf(end) === "won" ? "won" : "lost");
      result.scores[index] = scoreOf(end);
    }
  }
  return result;
}
