import type { Engine, Game, Move, Solution, SolveOptions, Status, Verdict } from "@corner-suite/engine";
import { optionsFor, parseBudget } from "@corner-suite/engine/argument-checks";
import { movesOf, positionOf } from "@corner-suite/engine/game";
import { DRAW } from "@corner-suite/engine/notation";
import { uncheckedStatus } from "@corner-suite/engine/position";
import { uncheckedScore } from "@corner-suite/engine/table";
import { fatalDraw, findLastWin, type TurningPoint, turningPointsOf } from "@corner-suite/engine/turning-points";
import { type ChanceOptions, DEFAULT_PRECISION, parsePrecision } from "../chance/precision.ts";
import { finish } from "../chance/rollouts.ts";
import { checkEngine } from "../engines.ts";
import { type LayoutLimit, parseLayouts, SEARCH_FIELDS } from "../limits.ts";
import { SHORT_CUT_LAYOUTS, shorten } from "../shorten/short-solution.ts";
import { type ChanceGiven, judgeByChance } from "./chance-test.ts";
import { type JudgedMove, judgeMove } from "./judge.ts";

const DEFAULT_LAYOUTS = 50_000;

/** The bounds of a review. `budget` holds for each of its few calls to the solver. */
export interface ReviewOptions extends SolveOptions, LayoutLimit, ChanceOptions {}

/**
 * A review in one word. `mistake` and `bad-luck` judge the move that left no win; `unknown` means that the budget
 * ran out before that move was found.
 */
export type Finding = "won" | "still-winnable" | "unwinnable-deal" | "mistake" | "bad-luck" | "unknown";

/** The first move that left no win. */
export interface LosingMove extends JudgedMove {
  /** Moves in its place that keep the win, up to the next draw. They are found with the stock known. */
  readonly savingMoves: readonly Move[];
  /** Present where only the chance to win shows that `safer` is safer. */
  readonly chances?: ChanceGiven;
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

/** A review's arguments, checked and with their defaults. */
export interface ReviewSettings {
  readonly engine: Engine;
  readonly game: Omit<Game, "moves"> & { readonly moves: readonly Move[] };
  readonly budget: number;
  readonly limit: number;
  readonly precision: number;
}

/** Explains a game, finished or not. This peeks at the stock, except where it judges a move. */
export function reviewGame(engine: Engine, game: Game, options?: ReviewOptions): Review {
  return finish(reviewing(checkReview(engine, game, options)));
}

export function checkReview(engine: Engine, game: Game, options: ReviewOptions | undefined): ReviewSettings {
  checkEngine(engine);
  const { rules } = positionOf(game);
  const { budget, layouts, precision } = optionsFor(game, options, { ...SEARCH_FIELDS, precision: "number" });
  return {
    engine,
    game: { rules: rules.name, piles: rules.piles, cards: game.cards, moves: [...(movesOf(game) as readonly Move[])] },
    budget: parseBudget(budget),
    limit: parseLayouts(layouts ?? DEFAULT_LAYOUTS),
    precision: parsePrecision(precision ?? DEFAULT_PRECISION),
  };
}

/** The work of `reviewGame`, with pauses among the rollouts. */
export function* reviewing(settings: ReviewSettings): Generator<null, Review, undefined> {
  const { engine, game, budget, limit, precision } = settings;
  const { moves } = game;
  const end = positionOf(game);
  const facts = { status: uncheckedStatus(end), score: uncheckedScore(end) };
  if (facts.status === "won")
    return { ...facts, verdict: "winnable", finding: "won", losingMove: null, lastDraw: null };

  const points = turningPointsOf(positionOf({ ...game, moves: [] }), moves);
  const judge = ({ index, position }: TurningPoint): JudgedMove => judgeMove(position, moves[index], index, limit);
  const solve = (at: number): Solution =>
    engine.solve({ ...game, moves: moves.slice(0, points[at].index) }, { budget });
  const { lastWinnable, firstLost, win } = findLastWin(points.length, solve);
  const fatal = fatalDraw(points, moves);
  const lastDraw = fatal ? judge(fatal) : null;
  const verdict = lastWinnable >= 0 ? "winnable" : firstLost === 0 ? "unwinnable" : "unknown";
  const review = { ...facts, verdict, finding: "unknown", losingMove: null, lastDraw } as const;
  if (verdict === "unwinnable") return { ...review, finding: "unwinnable-deal" };
  if (lastWinnable === points.length - 1) return { ...review, finding: "still-winnable" };
  if (firstLost - lastWinnable > 1) return review;

  const { index, position } = points[lastWinnable];
  const judged = lastDraw?.index === index ? lastDraw : judge(points[lastWinnable]);
  const byChance = judged.safer ? null : yield* judgeByChance(engine, position, judged.move, precision);
  const saved = shorten(position, win, Math.min(limit, SHORT_CUT_LAYOUTS));
  const losingMove = { ...judged, ...byChance, savingMoves: saved.slice(0, saved.indexOf(DRAW) + 1) };
  return {
    ...review,
    finding: losingMove.safer ? "mistake" : "bad-luck",
    losingMove,
    lastDraw: judged === lastDraw ? { ...judged, safer: losingMove.safer } : lastDraw,
  };
}
