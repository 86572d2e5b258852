import {
  type Engine,
  type Game,
  type Move,
  positionOf,
  type Solution,
  type SolveOptions,
  type Status,
  scoreOf,
  statusOf,
  type Verdict,
} from "@corner-suite/engine";
import { DRAW } from "@corner-suite/engine/notation";
import { parseBudget } from "@corner-suite/engine/settings";
import { type LayoutLimit, parseLayouts } from "../limits.ts";
import { SHORT_CUT_LAYOUTS, shorten } from "../shorten/short-solution.ts";
import { type Crossroads, crossroadsOf, fatalDraw, findLastWin } from "./crossroads.ts";
import { type JudgedMove, judgeMove } from "./judge.ts";

const DEFAULT_LAYOUTS = 50_000;

/** The bounds of a review. `budget` holds for each of its few calls to the solver. */
export interface ReviewOptions extends SolveOptions, LayoutLimit {}

/**
 * A review in one word. `mistake` and `bad-luck` judge the move that left no win; `unknown` means that the budget
 * ran out before that move was found.
 */
export type Finding = "won" | "still-winnable" | "unwinnable-deal" | "mistake" | "bad-luck" | "unknown";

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
  /**
   * The draw that lost by the rules, whether or not a win was left by then: the last of a lost game, or under ASIDE
   * the first that set a card aside.
   */
  readonly lastDraw: JudgedMove | null;
}

/** Explains a game, finished or not. This peeks at the stock, except where it judges a move. */
export function reviewGame(engine: Engine, game: Game, options: ReviewOptions = {}): Review {
  const budget = parseBudget(options.budget);
  const limit = parseLayouts(options.layouts ?? DEFAULT_LAYOUTS);
  const end = positionOf(game);
  const moves = (game.moves ?? []) as readonly Move[];
  const facts = { status: statusOf(end), score: scoreOf(end) };
  if (facts.status === "won")
    return { ...facts, verdict: "winnable", finding: "won", losingMove: null, lastDraw: null };

  const roads = crossroadsOf(positionOf({ ...game, moves: [] }), moves);
  const judge = ({ index, position }: Crossroads): JudgedMove => judgeMove(position, moves[index], index, limit);
  const solve = (at: number): Solution => engine.solve({ ...game, moves: moves.slice(0, roads[at].index) }, { budget });
  const { open, shut, win } = findLastWin(roads.length, solve);
  const fatal = fatalDraw(roads, moves);
  const lastDraw = fatal ? judge(fatal) : null;
  const verdict = open >= 0 ? "winnable" : shut === 0 ? "unwinnable" : "unknown";
  const review = { ...facts, verdict, finding: "unknown", losingMove: null, lastDraw } as const;
  if (verdict === "unwinnable") return { ...review, finding: "unwinnable-deal" };
  if (open === roads.length - 1) return { ...review, finding: "still-winnable" };
  if (shut - open > 1) return review;

  const judged = lastDraw?.index === roads[open].index ? lastDraw : judge(roads[open]);
  const saved = shorten(roads[open].position, win, Math.min(limit, SHORT_CUT_LAYOUTS));
  const losingMove = { ...judged, savingMoves: saved.slice(0, saved.indexOf(DRAW) + 1) };
  return { ...review, finding: judged.safer ? "mistake" : "bad-luck", losingMove };
}
