import { isDeepStrictEqual } from "node:util";
import { type Position, statusOf } from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { DRAW } from "@corner-suite/engine/notation";
import { checkView } from "@corner-suite/engine/position-checks";
import { inOrderOf } from "@corner-suite/engine/view";
import { type EngineAnswer, isError, isStringList } from "@corner-suite/protocol";
import { hasMoves, isSolving, type MovesRequest } from "@corner-suite/protocol/requests";
import { rulesForbidding, rulesOfStatus } from "./citations.ts";
import { explainField, explainIllegal, type Fault, fault, type Judgement } from "./explain.ts";
import { batchFault, hasUnknownOutcome } from "./judge-batch.ts";
import { judgeEvidence } from "./judge-proof.ts";
import { type Replay, replay, replayFrom } from "./replay.ts";
import type { CheckedVector } from "./vectors.ts";

const VERDICTS: readonly unknown[] = ["winnable", "unwinnable", "unknown"];

/** What came of putting one vector to a program. There is no answer after a breakdown. */
export interface Attempt extends Judgement {
  readonly vector: CheckedVector;
  readonly answer?: EngineAnswer;
}

export function judge(vector: CheckedVector, answer: EngineAnswer): Attempt {
  const { request, expect } = vector;
  const attempt = { vector, answer, fault: faultOf(vector, answer) };
  if (attempt.fault || expect.illegal !== undefined) return attempt;
  if (request.op === "prove") return { ...attempt, ...judgeEvidence(replay(request).position, expect, answer) };
  if (request.op === "batch") return { ...attempt, isUndecided: hasUnknownOutcome(answer) };
  return { ...attempt, isUndecided: request.op === "solve" && answer.verdict === "unknown" };
}

/** What is wrong with an answer, its evidence aside. Only what the contract fixes is checked. */
export function faultOf(
  { request, expect }: Pick<CheckedVector, "request" | "expect">,
  answer: EngineAnswer,
): Fault | null {
  if (isError(answer)) {
    const noun = request.op === "turn" ? "player" : "engine";
    return fault(`The ${noun} answered a well-formed request with an error: ${quote(answer.error)}.`);
  }
  const illegal = answer.illegal ?? undefined;
  if (illegal !== expect.illegal) return explainIllegal(request, expect.illegal, illegal);
  if (illegal !== undefined) return null;
  if (request.op === "batch") return batchFault(request, expect, answer);
  if (isSolving(request)) return solutionFault(request, expect, answer);
  if (request.op === "turn") return turnFault(inOrderOf(checkView(request.view)), answer, "some");
  if (request.op === "choose") {
    const turn = turnFault(replay(request).position, answer, "all");
    if (turn) return turn;
  }
  if (isStringList(expect.firstCards)) {
    const start = Array.isArray(answer.cards) ? answer.cards.slice(0, expect.firstCards.length) : answer.cards;
    return isDeepStrictEqual(start, expect.firstCards) ? null : explainField("cards", expect.firstCards, start, null);
  }
  const field = Object.keys(expect).find((name) => !isSameField(name, expect[name], answer[name]));
  if (field === undefined) return null;
  return explainField(field, expect[field], answer[field], hasMoves(request) ? replay(request).position : null);
}

function isSameField(name: string, expected: unknown, actual: unknown): boolean {
  if (name !== "legal" || !isStringList(expected) || !isStringList(actual)) return isDeepStrictEqual(expected, actual);
  return isDeepStrictEqual(expected.toSorted(), actual.toSorted());
}

function solutionFault(request: MovesRequest, expect: EngineAnswer, { verdict, moves }: EngineAnswer): Fault | null {
  if (!VERDICTS.includes(verdict)) {
    return fault(`A verdict is "winnable", "unwinnable" or "unknown", not ${quote(verdict)}.`);
  }
  if (!isStringList(moves))
    return fault(`"moves" is a list of moves, empty unless there is a win, not ${quote(moves)}.`);
  if (verdict === "winnable") return winFault(replay(request).position, moves, expect.verdict === "unwinnable");
  if (verdict === "unwinnable" && expect.verdict === "winnable") {
    return fault(
      'This position can be won. "unwinnable" is a proof: a search that ran out of budget, ' +
        'or left out moves that can matter, answers "unknown".',
    );
  }
  return moves.length > 0 ? fault(`"moves" has to be empty when the verdict is "${verdict}".`) : null;
}

function winFault(start: Position, moves: readonly string[], isUnwinnable: boolean): Fault | null {
  const end = replayFrom(start, moves);
  if (!end.refusal && statusOf(end.position) === "won") {
    return isUnwinnable ? fault('The vector expects "unwinnable", but these moves win. Mend the vector.') : null;
  }
  const lead = isUnwinnable ? "This position cannot be won." : "A solution has to win from the request's position on.";
  if (end.refusal) return refusedMoveFault(lead, moves, end as Required<Replay>);
  const state = statusOf(end.position) === "lost" ? "lost" : "not over";
  return fault(`${lead} After the answer's moves the game is ${state}.`, rulesOfStatus(end.position));
}

/** Which moves a player picks is its own affair. `choose` gives all of a legal turn, and `turn` some of one. */
function turnFault(start: Position, { moves }: EngineAnswer, share: "all" | "some"): Fault | null {
  if (!isStringList(moves)) return fault(`"moves" is a list of moves, not ${quote(moves)}.`);
  const end = replayFrom(start, moves);
  const lead = "A player's moves go up to and including its next draw, or the game's last move.";
  const draw = moves.indexOf(DRAW);
  if (draw >= 0 && draw < (end.refusal?.index ?? moves.length - 1)) return fault(`${lead} These go on after a draw.`);
  if (end.refusal) return refusedMoveFault("A player makes legal moves only.", moves, end as Required<Replay>);
  if (share === "some") return moves.length > 0 ? null : fault('"moves" is empty. A player makes one move or more.');
  return draw < 0 && statusOf(end.position) === "playing" ? fault(`${lead} These stop short.`) : null;
}

function refusedMoveFault(lead: string, moves: readonly string[], { position, refusal }: Required<Replay>): Fault {
  const move = moves[refusal.index];
  return fault(
    `${lead} The answer's move at index ${refusal.index}, ${quote(move)}, is illegal. ${refusal.message}`,
    rulesForbidding(position, move, refusal.code),
  );
}
