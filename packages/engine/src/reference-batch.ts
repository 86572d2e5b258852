import { type CheckedBatch, checkBatch, emptyBatchResult } from "./argument-checks.ts";
import { isRefuted, pilesNeededFrom } from "./bound.ts";
import { dealCards } from "./deal.ts";
import { type Batch, type BatchResult, type Engine, OUTCOMES, type Verdict } from "./engine.ts";
import { explainLoss, reasonForLoss, writeLoss } from "./loss/loss.ts";
import { DRAW, type Move } from "./notation.ts";
import { encodeMove } from "./packed-moves.ts";
import { playToEnd } from "./players/fair-players.ts";
import { futureKey, keyAfter, type MoveKey, moveKey } from "./players/move-random.ts";
import { advance, type Position, startPosition, uncheckedStatus } from "./position.ts";
import { bestScoreOf } from "./solver/evidence.ts";
import { decidePosition, solvePosition } from "./solver/solve.ts";
import { uncheckedScore } from "./table.ts";
import { inOrderOf } from "./view.ts";

export const OUTCOME_OF_VERDICT: Readonly<Record<Verdict, number>> = {
  unwinnable: OUTCOMES.indexOf("lost"),
  winnable: OUTCOMES.indexOf("won"),
  unknown: OUTCOMES.indexOf("unknown"),
};

interface Played {
  readonly verdict: Verdict;
  readonly score?: number;
  readonly states?: number;
  readonly moves?: readonly Move[];
}

export function runBatch(engine: Engine, batch: Batch): BatchResult {
  const checked = checkBatch(batch);
  const { rules, player, budget, seed, deals, count, position } = checked;
  const result = emptyBatchResult(count, checked);
  const codes: number[] = [];
  for (let index = 0; index < count; index++) {
    const cards = "from" in deals ? dealCards(deals.from + index) : deals[index];
    const start = position ? inOrderOf(position, cards) : startPosition(rules, cards);
    const key = position && "from" in deals ? futureKey(seed, deals.from + index) : moveKey(seed);
    const { verdict, score = 0, states = 0, moves = [] } = playDeal(checked, start, key);
    result.outcomes[index] = OUTCOME_OF_VERDICT[verdict];
    result.scores[index] = score;
    result.states[index] = states;
    result.pilesNeeded[index] = pilesNeededFrom(start);
    if (result.losses && verdict === "unwinnable") {
      const loss = player === "solver" ? reasonForLoss(start) : explainLoss(engine, start, moves, { budget });
      writeLoss(result.losses, index, loss);
    }
    if (result.moves) {
      for (const move of moves) codes.push(encodeMove(move));
      result.moves.ends[index] = codes.length;
    }
  }
  return result.moves ? { ...result, moves: { ...result.moves, codes: Uint16Array.from(codes) } } : result;
}

function playDeal(batch: CheckedBatch, dealt: Position, dealtKey: MoveKey): Played {
  const { player, budget, drawFirst, winsOnly, keepMoves } = batch;
  const [start, key] = drawFirst ? [advance(dealt, DRAW), keyAfter(dealtKey, DRAW)] : [dealt, dealtKey];
  if (player === "solver") {
    const solved = (keepMoves ? solvePosition : decidePosition)(start, budget);
    return batch.best ? { ...solved, score: bestScoreOf(start, solved.verdict, budget) } : solved;
  }
  if (winsOnly && isRefuted(start)) return { verdict: "unwinnable" };
  const moves: Move[] = [];
  const end = playToEnd(start, player, key, moves);
  const verdict = uncheckedStatus(end) === "won" ? "winnable" : "unwinnable";
  return { verdict, score: winsOnly ? 0 : uncheckedScore(end), moves };
}
