import {
  CornerSuiteError,
  type Engine,
  type Game,
  IllegalMoveError,
  InputError,
  type Position,
  type PositionEngine,
  RULE_SET_NAMES,
} from "@corner-suite/engine";
import { applyMove } from "@corner-suite/engine/game";
import {
  type BatchRequest,
  type EngineAnswer,
  type GameRequest,
  OPS,
  type Op,
  PROTOCOL_VERSION,
  type ServedRequest,
} from "./messages.ts";
import { startOf, viewOfBatch } from "./start.ts";

/** An `Engine`, which may leave out the operations that the protocol leaves optional. */
export type TestableEngine = Pick<Engine, "name" | "deal" | "play"> &
  Partial<Pick<Engine, "perft" | "solve" | "choose" | "runBatch" | "takesPositions">>;

/** An engine's answer to a well-formed request. What the engine throws becomes `illegal` or `error`. */
export function answerRequest(engine: TestableEngine, request: ServedRequest): EngineAnswer {
  try {
    return callEngine(engine as PositionEngine, request);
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

function callEngine(engine: PositionEngine, request: ServedRequest): EngineAnswer {
  if (request.op === "hello") {
    const ops = OPS.filter((op) => serves(engine, op));
    const positions = engine.takesPositions === true;
    return { protocol: PROTOCOL_VERSION, name: engine.name, rules: RULE_SET_NAMES, ops, positions };
  }
  if (request.op === "deal") return { cards: engine.deal(request.deal) };
  if (request.position && !engine.takesPositions) throw new InputError("bad-request", "The engine takes no positions.");
  if (request.op === "batch") return playBatch(engine, request);
  const subject = subjectOf(request);
  switch (request.op) {
    case "play":
      return { ...engine.play(subject) };
    case "perft":
      return { count: engine.perft(subject, request.depth) };
    case "solve":
      return { ...engine.solve(subject, { budget: request.budget }) };
    case "choose":
      return { moves: engine.choose(subject, request.player, { seed: request.seed }) };
  }
}

function serves(engine: TestableEngine, op: Op): boolean {
  // The suite asked for no batch before there were positions, so an older engine may have a stub for it.
  if (op === "batch") return Boolean(engine.takesPositions && engine.runBatch);
  return op !== "turn" && Boolean(engine[op]);
}

/** An `Engine` takes a position without moves, so those are made for it. */
function subjectOf(request: GameRequest): Game | Position {
  const { rules, piles, position, cards, moves } = request;
  return position ? moves.reduce(applyMove, startOf(request)) : { rules, piles, cards, moves };
}

function playBatch(engine: Engine, request: BatchRequest): EngineAnswer {
  const { rules, piles, from, count, player, budget, seed } = request;
  const [deals, position] = [{ from: Number(from), count }, viewOfBatch(request)];
  const { outcomes, scores } = engine.runBatch({ rules, piles, position, deals, player, budget, seed });
  return { outcomes: Array.from(outcomes), ...(player !== "solver" && { scores: Array.from(scores) }) };
}
