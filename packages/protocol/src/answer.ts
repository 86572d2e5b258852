import { type Engine, IllegalMoveError, RULE_SET_NAMES } from "@corner-suite/engine";
import { type BatchRequest, type EngineAnswer, OPS, PROTOCOL_VERSION, type ServedRequest } from "./messages.ts";

/** An `Engine`, which may leave out the operations that the protocol leaves optional. */
export type TestableEngine = Pick<Engine, "name" | "deal" | "play"> &
  Partial<Pick<Engine, "perft" | "solve" | "choose">>;

/** An engine's answer to a well-formed request. What the engine throws becomes `illegal` or `error`. */
export function answerRequest(engine: TestableEngine, request: ServedRequest): EngineAnswer {
  try {
    return callEngine(engine, request);
  } catch (error) {
    return isIllegalMove(error)
      ? { illegal: error.index, code: error.code, reason: error.message }
      : errorAnswer(error);
  }
}

export function errorAnswer(error: unknown): EngineAnswer {
  return { error: error instanceof Error ? error.message : String(error) };
}

/** By name, since an engine under test may hold its own copy of the package. */
function isIllegalMove(error: unknown): error is IllegalMoveError {
  return error instanceof IllegalMoveError || (error as Error | null)?.name === "IllegalMoveError";
}

function callEngine(engine: TestableEngine, request: ServedRequest): EngineAnswer {
  if (request.op === "hello") {
    return {
      protocol: PROTOCOL_VERSION,
      name: engine.name,
      rules: RULE_SET_NAMES,
      ops: OPS.filter((op) => op !== "turn" && (engine as Engine)[op === "batch" ? "runBatch" : op]),
    };
  }
  if (request.op === "deal") return { cards: engine.deal(request.deal) };
  if (request.op === "batch") return playBatch(engine as Engine, request);
  const game = { rules: request.rules, piles: request.piles, cards: request.cards, moves: request.moves };
  switch (request.op) {
    case "play":
      return { ...engine.play(game) };
    case "perft":
      return { count: engine.perft?.(game, request.depth) };
    case "solve":
      return { ...engine.solve?.(game, { budget: request.budget }) };
    case "choose":
      return { moves: engine.choose?.(game, request.player, { seed: request.seed }) };
  }
}

function playBatch(engine: Engine, { rules, piles, from, count, player, budget, seed }: BatchRequest): EngineAnswer {
  const deals = { from: Number(from), count };
  const { outcomes, scores } = engine.runBatch({ rules, piles, deals, player, budget, seed });
  return { outcomes: Array.from(outcomes), ...(player !== "solver" && { scores: Array.from(scores) }) };
}
