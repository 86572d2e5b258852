import {
  type Engine,
  type Game,
  type Position,
  type PositionEngine,
  referenceEngine,
  type Solution,
} from "@corner-suite/engine";
import { InputError, quote } from "@corner-suite/engine/errors";
import { isGame } from "@corner-suite/engine/position-checks";

export function checkEngine(engine: Engine): Engine {
  if (typeof engine?.solve === "function") return engine;
  const cure = engine instanceof Promise ? "Await it first." : "Give referenceEngine, or that of createWasmEngine.";
  throw new InputError("bad-engine", `The first argument is an engine, not ${quote(engine)}. ${cure}`);
}

/** The reference engine stands in for an engine that knows only whole games. */
export function positionEngine(engine: Engine): PositionEngine {
  return checkEngine(engine).takesPositions ? (engine as PositionEngine) : referenceEngine;
}

export function solveFrom(engine: Engine, start: Game | Position, budget: number | undefined): Solution {
  return isGame(start) ? checkEngine(engine).solve(start, { budget }) : positionEngine(engine).solve(start, { budget });
}
