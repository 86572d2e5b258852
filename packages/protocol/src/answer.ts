import {
  CornerSuiteError,
  type Engine,
  type Game,
  IllegalMoveError,
  type Position,
  RULE_SET_NAMES,
} from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { applyIfLegal } from "@corner-suite/engine/game";
import { startPosition } from "@corner-suite/engine/position";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { type EngineAnswer, OPS, type Op, PROTOCOL_VERSION } from "./messages.ts";
import type { BatchRequest, MovesRequest, ServedRequest } from "./requests.ts";
import { startOf, viewOfBatch } from "./start.ts";

/** An `Engine`, which may leave out the operations that the protocol leaves optional. */
export type TestableEngine = Pick<Engine, "name" | "deal" | "play"> &
  Partial<Pick<Engine, "perft" | "solve" | "choose" | "runBatch">>;

const TRIAL_BUDGET = 1000;

/** An engine's answer to a well-formed request. What the engine throws becomes `illegal` or `error`. */
export function answerRequest(engine: TestableEngine, request: ServedRequest): EngineAnswer {
  try {
    return callEngine(engine as Engine, request);
  } catch (error) {
    return isIllegalMove(error)
      ? { illegal: error.index, code: error.code, reason: error.message }
      : errorAnswer(error);
  }
}

export function errorAnswer(error: unknown): EngineAnswer {
  if (error instanceof CornerSuiteError) return { error: error.message, code: error.code };
  return { error: error instanceof Error ? error.message : String(error) };
}

/** By name, since an engine under test may hold its own copy of the package. */
function isIllegalMove(error: unknown): error is IllegalMoveError {
  return error instanceof IllegalMoveError || (error as Error | null)?.name === "IllegalMoveError";
}

function callEngine(engine: Engine, request: ServedRequest): EngineAnswer {
  if (request.op === "hello") {
    const ops = OPS.filter((op) => serves(engine, op));
    const positions = isAble(
      (start) => engine.play(start) && (!engine.solve || engine.solve(start, { budget: TRIAL_BUDGET })),
    );
    return { protocol: PROTOCOL_VERSION, name: engine.name, rules: RULE_SET_NAMES, ops, positions };
  }
  if (request.op === "deal") return { cards: engine.deal(request.deal) };
  if (request.op === "batch") return playBatch(engine, request);
  const subject = subjectOf(request);
  switch (request.op) {
    case "play":
      return { ...engine.play(subject) };
    case "perft":
      return { count: engine.perft(subject, request.depth) };
    case "solve":
      return { ...engine.solve(subject, { budget: request.budget }) };
    case "prove":
      return { ...engine.solve(subject, { budget: request.budget, prove: true }) };
    case "choose":
      return { moves: engine.choose(subject, request.player, { seed: request.seed }) };
  }
}

function serves(engine: Engine, op: Op): boolean {
  if (op !== "prove") return op !== "turn" && Boolean(engine[op === "batch" ? "runBatch" : op]);
  return isAble(
    () =>
      "proof" in
      engine.solve({ rules: "standard", piles: 1, cards: DECK, moves: [] }, { budget: TRIAL_BUDGET, prove: true }),
  );
}

/** An object has no hello in which to claim an optional ability, so it is tried on a game of one pile. */
function isAble(attempt: (start: Position) => unknown): boolean {
  try {
    return Boolean(attempt(startPosition(resolveRules({ piles: 1 }), DECK)));
  } catch {
    return false;
  }
}

/** An `Engine` takes a position without moves, so those are made for it. */
function subjectOf(request: MovesRequest): Game | Position {
  const { rules, piles, position, cards, moves } = request;
  return position ? moves.reduce(applyIfLegal, startOf(request)) : { rules, piles, cards, moves };
}

function playBatch(engine: Engine, request: BatchRequest): EngineAnswer {
  const { rules, piles, from, count, player, budget, seed } = request;
  const [deals, position] = [{ from: Number(from), count }, viewOfBatch(request)];
  const { outcomes, scores } = engine.runBatch({ rules, piles, position, deals, player, budget, seed });
  return { outcomes: Array.from(outcomes), ...(player !== "solver" && { scores: Array.from(scores) }) };
}
