import type { Card, Engine, Game, Move, SolveOptions, Status, Verdict } from "@corner-suite/engine";
import type { Hint } from "./hint.ts";
import type { LayoutLimit } from "./limits.ts";
import type { DrawOdds } from "./odds.ts";

/** The bounds of a review. `budget` holds for each of its few calls to the solver. */
export interface ReviewOptions extends SolveOptions, LayoutLimit {}

/**
 * A review in one word. `mistake` and `bad-luck` judge the move that left no win; `unknown` means that the budget
 * ran out before that move was found.
 */
export type Finding = "won" | "still-winnable" | "unwinnable-deal" | "mistake" | "bad-luck" | "unknown";

/** A move of the game, judged by what the player could see. */
export interface JudgedMove {
  /** How many moves came before it: keep that many to go back to it. */
  readonly index: number;
  readonly move: Move;
  /** How many cards had been drawn once it was made. */
  readonly draw: number;
  /** The card that it drew or moved. */
  readonly card: Card;
  /** The odds that the player took with it. */
  readonly odds: DrawOdds;
  /** A safer plan in its place, or null if none was found. */
  readonly safer: Hint | null;
}

/** The first move that left no win. */
export interface LosingMove extends JudgedMove {
  /** Moves in its place that keep the win, up to the next draw. They are found with the stock known. */
  readonly savingMoves: readonly Move[];
}

/** What happened in a game, and why. */
export interface Review {
  readonly status: Status;
  readonly score: number;
  /** Whether the deal could be won from its start, with the stock known. */
  readonly verdict: Verdict;
  readonly finding: Finding;
  /** Null unless the finding is `mistake` or `bad-luck`. */
  readonly losingMove: LosingMove | null;
  /** The last draw of a lost game, whether or not a win was left by then. */
  readonly lastDraw: JudgedMove | null;
}

/** Explains a game, finished or not. This peeks at the stock, except where it judges a move. */
export function reviewGame(engine: Engine, game: Game, options: ReviewOptions = {}): Review {
  const { status, score } = engine.play(game);
  const { verdict } = engine.solve({ ...game, moves: [] }, options);
  const finding = status === "won" ? "won" : verdict === "unwinnable" ? "unwinnable-deal" : "unknown";
  return { status, score, verdict, finding, losingMove: null, lastDraw: null };
}
