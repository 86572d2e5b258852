import type { Engine, Game, SolveOptions, Verdict } from "@corner-suite/engine";
import { checkEngine } from "../engines.ts";

/** Whether a position can still be won by someone who knows the order of the stock. */
export interface Outlook {
  readonly verdict: Verdict;
  /** The answer comes from the order of the stock, which a player cannot see. */
  readonly peeked: true;
}

/** Whether the game can still be won after its moves. This peeks at the stock. */
export function canStillWin(engine: Engine, game: Game, options?: SolveOptions): Outlook {
  return { verdict: checkEngine(engine).solve(game, options).verdict, peeked: true };
}
