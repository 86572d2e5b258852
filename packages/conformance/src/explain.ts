import { legalMoves, type Move, type Position } from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { isStringList } from "@corner-suite/protocol";
import { type AnyRequest, hasMoves } from "@corner-suite/protocol/requests";
import { rulesAllowing, rulesForbidding, rulesOfStatus, unplayableRule } from "./citations.ts";
import { replay, replayFrom } from "./replay.ts";
import type { RuleId } from "./rule-texts.ts";

/** What is wrong with an answer, and the rules that the difference itself points to. */
export interface Fault {
  readonly problem: string;
  readonly rules: readonly RuleId[];
  /** The table to show, if the fault comes before the request's own position. */
  readonly position?: Position;
}

export interface Judgement {
  readonly fault: Fault | null;
  /** Whether the answer breaks no rule, but gives no verdict, or evidence that cannot be checked. */
  readonly isUndecided?: boolean;
}

export function fault(problem: string, rules: readonly RuleId[] = []): Fault {
  return { problem, rules };
}

const MEANINGS: Readonly<Record<string, string>> = {
  cards: "It lists the 52 cards in the order that they are drawn.",
  status: 'It is "playing", "won" or "lost".',
  score: "It counts the cards on the tableau, and no drawn or held card.",
  stock: "It counts the cards not yet drawn.",
  drawn: "It is the card that waits to be placed, or the card that lost the game, else null.",
  held: "It lists the set-aside, waste or hand cards, oldest first.",
  piles: "It lists every pile in its place, empty ones too, each with its base first.",
  legal: "It lists each legal move once, in any order.",
  count: "It is the number of legal move sequences of exactly that length.",
  moves: "The built-in engines have to make the very same moves.",
};

/** Why a field of the answer is not the expected one. */
export function explainField(field: string, expected: unknown, actual: unknown, position: Position | null): Fault {
  if (position && field === "legal" && isStringList(actual)) return explainLegal(position, expected as Move[], actual);
  const problem = `"${field}" is ${actual === undefined ? "missing" : "wrong"}. ${MEANINGS[field]}`;
  return fault(problem, position && actual !== undefined ? rulesOfField(field, position) : []);
}

function rulesOfField(field: string, position: Position): RuleId[] {
  if (field === "status") return rulesOfStatus(position);
  if (field === "score") return ["SCORE"];
  if (field === "stock") return ["DRAW"];
  return field === "held" && position.held.length > 0 ? [unplayableRule(position)] : [];
}

function explainLegal(position: Position, expected: readonly Move[], actual: readonly string[]): Fault {
  const extra = actual.find((move) => !expected.includes(move as Move));
  if (extra !== undefined) return explainForbidden(position, extra, `"legal" has ${quote(extra)}.`);
  const missing = expected.find((move) => !actual.includes(move));
  if (missing !== undefined) {
    // A vector of one's own may expect anything.
    const isLegal = legalMoves(position).includes(missing);
    return fault(`"legal" lacks ${missing}.`, isLegal ? rulesAllowing(position, missing) : []);
  }
  return fault(`"legal" lists ${actual.find((move, index) => actual.indexOf(move) < index)} more than once.`);
}

function explainForbidden(position: Position, move: string, lead: string): Fault {
  const { refusal } = replayFrom(position, [move]);
  return refusal ? fault(`${lead} ${refusal.message}`, rulesForbidding(position, move, refusal.code)) : fault(lead);
}

/** Why the answer's `illegal` is not the expected one. Either may be absent. */
export function explainIllegal(request: AnyRequest, expected: unknown, actual: unknown): Fault {
  if (!hasMoves(request)) return fault('The answer has "illegal", but the request has no moves.');
  const { position, refusal } = replay(request);
  if (expected !== refusal?.index) {
    const truth = refusal ? `the move at index ${refusal.index} is the first illegal one` : "every move is legal";
    return fault(`The vector has the wrong "illegal": ${truth}.`);
  }
  const legalCount = refusal?.index ?? request.moves.length;
  if (typeof actual === "number" && actual < legalCount && request.moves[actual] !== undefined) {
    const move = request.moves[actual] as Move;
    const before = replay({ ...request, moves: request.moves.slice(0, actual) }).position;
    const problem = `The engine refused the move at index ${actual}, ${move}, which is legal on the table below.`;
    return { problem, rules: rulesAllowing(before, move), position: before };
  }
  if (expected === undefined) return fault(`Every move is legal, but the answer has "illegal": ${quote(actual)}.`);
  const move = request.moves[legalCount];
  const lead = actual === undefined ? "The engine took an illegal move" : "Counting from 0, the first illegal move is";
  return explainForbidden(position, move, `${lead} at index ${legalCount}, ${quote(move)}.`);
}
