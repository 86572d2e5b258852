import type { Engine, Game, Move, Position, Status, Verdict } from "@corner-suite/engine";
import { DRAW } from "@corner-suite/engine/notation";
import { uncheckedStatus } from "@corner-suite/engine/position";
import { hasBestScore } from "@corner-suite/engine/rule-sets";
import { uncheckedScore } from "@corner-suite/engine/table";
import { fatalDraw, findLastWin, type TurningPoint, turningPointsOf } from "@corner-suite/engine/turning-points";
import { runToEnd } from "../chance/contest.ts";
import type { Goal } from "../checks.ts";
import { SHORT_CUT_LAYOUTS, shorten } from "../shorten/short-solution.ts";
import { type ChanceGiven, judgeByChance } from "./chance-given.ts";
import { solveTo } from "./hindsight.ts";
import { type JudgedMove, judgeMove } from "./judge.ts";
import { checkReview, gameAt, type ReviewOptions, type ReviewSettings } from "./settings.ts";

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

/** The last turn from which the game could be won, or failing that its best score reached. */
export interface LastChance {
  readonly draw: number;
  /** Keep this many moves to see its table, just after the draw. */
  readonly index: number;
  /** Moves from there that keep the win or the best score, up to the next draw. */
  readonly moves: readonly Move[];
  /** False if those are moves that a fair player would choose too. */
  readonly peeked: boolean;
  /** Whether the player's moves were a mistake. Null if the budget ran out before it was clear what they cost. */
  readonly mistake: boolean | null;
}

/** What happened in a game, and why. A game's `goal` counts as its win. */
export interface Review {
  readonly status: Status;
  readonly score: number;
  /** Whether the deal could be won from its start, with the stock known. */
  readonly verdict: Verdict;
  /** The most cards that any play can place, where none wins, under `standard` and `strict`; else null. */
  readonly bestScore: number | null;
  readonly finding: Finding;
  /** Null unless the finding is `mistake` or `bad-luck`. */
  readonly losingMove: LosingMove | null;
  /** Null unless the game has fallen short of what was possible. */
  readonly lastChance: LastChance | null;
  /**
   * The draw that lost by the rules, whether or not a win was left by then: the last of a lost game, or under ASIDE
   * the first that set a card aside.
   */
  readonly lastDraw: JudgedMove | null;
}

/** Explains a game, finished or not. This peeks at the stock, except where it judges a move. */
export function reviewGame(engine: Engine, game: Game & Goal, options?: ReviewOptions): Review {
  return runToEnd(reviewing(checkReview(engine, game, options))).review;
}

/** The work of `reviewGame`, with pauses among the rollouts. `turningMove` is the one that spoilt the last chance. */
export function* reviewing(
  settings: ReviewSettings,
): Generator<null, { review: Review; turningMove?: JudgedMove }, undefined> {
  const { engine, start, moves, turns, goal, budget } = settings;
  const points = turningPointsOf(start, moves);
  const end = points[points.length - 1].position;
  const [status, score] = [uncheckedStatus(end), uncheckedScore(end)];
  const blank = { bestScore: null, losingMove: null, lastChance: null, lastDraw: null };
  if (score >= goal) return { review: { status, score, verdict: "winnable", finding: "won", ...blank } };

  const judge = ({ index, position }: TurningPoint): JudgedMove => judgeMove(settings, position, moves[index], index);
  const findLast = (aim: number): ReturnType<typeof findLastWin> =>
    findLastWin(points.length, (at) => solveTo(engine, gameAt(settings, points[at].index), aim, budget));
  let found = findLast(goal);
  const verdict = found.lastWinnable >= 0 ? "winnable" : found.firstLost === 0 ? "unwinnable" : "unknown";
  const needsBest = verdict === "unwinnable" && hasBestScore(start.rules);
  const bestScore = (needsBest ? engine.solve(gameAt(settings, 0), { budget, prove: true }).best?.score : null) ?? null;
  if (bestScore !== null) found = findLast(bestScore);
  const { lastWinnable, firstLost, win } = found;
  const fatal = fatalDraw(points, moves);
  const lastDraw = fatal ? judge(fatal) : null;
  const isOpen = lastWinnable === points.length - 1;
  const finding = verdict === "unwinnable" ? "unwinnable-deal" : isOpen ? "still-winnable" : "unknown";
  const review: Review = { status, score, verdict, finding, ...blank, bestScore, lastDraw };
  if (lastWinnable < 0 || isOpen) return { review };

  const point = points[lastWinnable];
  const line = [...moves.slice(0, point.index), ...win];
  const savingFrom = (index: number, position: Position): Move[] => {
    const short = shorten(position, line.slice(index), Math.min(settings.limit, SHORT_CUT_LAYOUTS), bestScore ?? goal);
    return short.slice(0, short.indexOf(DRAW) + 1 || undefined);
  };
  // From an empty table the draw is the only move, so the turn after it will do.
  const { draw, index, position } = turns.findLast((turn) => turn.index <= point.index && turn.draw > 0) ?? turns[1];
  const lastChance = { draw, index, moves: savingFrom(index, position), peeked: true, mistake: null };
  if (firstLost - lastWinnable > 1) return { review: { ...review, lastChance } };

  const judged = lastDraw?.index === point.index ? lastDraw : judge(point);
  const turningMove = {
    ...judged,
    ...(judged.safer ? null : yield* judgeByChance(settings, point.position, judged.move)),
  };
  const { safer } = turningMove;
  const blame = verdict === "winnable" && {
    finding: safer ? ("mistake" as const) : ("bad-luck" as const),
    losingMove: { ...turningMove, savingMoves: savingFrom(point.index, point.position) },
  };
  return {
    turningMove,
    review: {
      ...review,
      ...blame,
      lastChance: { ...lastChance, mistake: safer !== null },
      lastDraw: judged === lastDraw ? { ...judged, safer } : lastDraw,
    },
  };
}
