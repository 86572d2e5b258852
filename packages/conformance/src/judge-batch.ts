import { OUTCOMES } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { type EngineAnswer, isListUpTo } from "@corner-suite/protocol";
import type { BatchRequest } from "@corner-suite/protocol/requests";
import { type Fault, fault } from "./explain.ts";

const [LOST, WON, UNKNOWN] = OUTCOMES.keys();

/** What is wrong with the answer to a batch. `expect.outcomes` says which deals can be won with the stock known. */
export function batchFault(
  request: BatchRequest,
  expect: EngineAnswer,
  { outcomes, scores }: EngineAnswer,
): Fault | null {
  const { from, count, player } = request;
  const isFair = player !== "solver";
  if (!isListUpTo(isFair ? WON : UNKNOWN, outcomes) || outcomes.length !== count) {
    const numbers = isFair ? "0 for lost or 1 for won" : "0 for unwinnable, 1 for winnable or 2 for unknown";
    return fault(`"outcomes" is a list with a number for each deal, here ${count}: ${numbers}.`);
  }
  const truths = (expect.outcomes ?? []) as readonly number[];
  const wrong = truths.findIndex((truth, index) =>
    outcomes[index] === WON ? truth === LOST : outcomes[index] === LOST && truth === WON && !isFair,
  );
  if (wrong >= 0) {
    const truth = truths[wrong] === WON ? "can" : "cannot";
    return fault(
      `Deal ${Number(from) + wrong} ${truth} be won, but its outcome, at index ${wrong}, is ${outcomes[wrong]}.`,
    );
  }
  if (!isFair) return null;
  if (!isListUpTo(DECK_SIZE, scores) || scores.length !== count) {
    return fault(`A fair player's "scores" are a list with a number from 0 to ${DECK_SIZE} for each deal.`);
  }
  const odd = scores.findIndex((score, index) => (score === DECK_SIZE) !== (outcomes[index] === WON));
  const problem = `The score and the outcome at index ${odd} disagree: a game is won if it scores ${DECK_SIZE}.`;
  return odd < 0 ? null : fault(problem, ["SCORE", "WIN"]);
}

export function hasUnknownOutcome({ outcomes }: EngineAnswer): boolean {
  return Array.isArray(outcomes) && outcomes.includes(UNKNOWN);
}
