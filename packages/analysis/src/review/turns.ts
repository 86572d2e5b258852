import type { Card, Engine, Game, Move, View } from "@corner-suite/engine";
import { positionOf } from "@corner-suite/engine/game";
import type { Turn } from "@corner-suite/engine/layout";
import { DRAW } from "@corner-suite/engine/notation";
import { advance } from "@corner-suite/engine/position";
import { uncheckedView } from "@corner-suite/engine/view";
import { distinctPlans, expertPlan, planOf } from "../chance/plans.ts";
import { FUTURES_A_STEP, finish, Rollouts } from "../chance/rollouts.ts";
import { givesAway } from "./chance-test.ts";
import {
  checkReview,
  type LosingMove,
  type Review,
  type ReviewOptions,
  type ReviewSettings,
  reviewing,
} from "./review.ts";

/** The most futures for a turn after each round. The last round has no limit but the precision. */
const ROUNDS = [FUTURES_A_STEP, 100, 400, 1000, Number.POSITIVE_INFINITY];

/** A draw and the moves up to the next, judged without the order of the stock. */
export interface ReviewedTurn {
  /** Counting from 1. */
  readonly draw: number;
  readonly card: Card;
  /** Keep this many moves to see the table just after the draw. */
  readonly index: number;
  /** The chance to win just after the draw, with the best plan. */
  readonly chance: number;
  readonly interval: readonly [low: number, high: number];
  /** What the draw gave or took: `chance` less the chance before it. */
  readonly luck: number;
  /** The chance after the player's moves less `chance`. It is never above 0. */
  readonly skill: number;
  readonly mistake: boolean;
  /** The plan to follow from `index` in place of the player's; null if none did better. A mistake always has one. */
  readonly better: readonly Move[] | null;
}

/** A review with the chance to win at every draw. `openingChance` and all luck and skill add up to the result. */
export interface TurnReview extends Review {
  readonly openingChance: number;
  readonly turns: readonly ReviewedTurn[];
  /** False while more futures are still to be played. */
  readonly isFinal: boolean;
}

/** Tells skill from luck in a game, won, lost or unfinished. This plays many thousands of games. */
export function reviewTurns(engine: Engine, game: Game, options?: ReviewOptions): TurnReview {
  return finish(reviewTurnsInSteps(engine, game, options));
}

/**
 * The same a little at a time. A step gives null, or a whole review that is more exact than the one before.
 * The last is that of `reviewTurns`. To interrupt, stop asking for steps.
 */
export function reviewTurnsInSteps(
  engine: Engine,
  game: Game,
  options?: ReviewOptions,
): Generator<TurnReview | null, TurnReview, undefined> {
  return refining(checkReview(engine, game, options));
}

function* refining(settings: ReviewSettings): Generator<TurnReview | null, TurnReview, undefined> {
  const { engine, game, precision } = settings;
  const review = yield* reviewing(settings);
  const opening = new Rollouts(engine, [uncheckedView(positionOf({ ...game, moves: [] }))], precision);
  const contests: Contest[] = [];
  for (const turn of turnsOf(game)) {
    contests.push(contestOf(engine, turn, review.losingMove, precision));
    yield null;
  }
  const samples = [opening, ...contests.map(({ rollouts }) => rollouts)];
  for (let round = 0; ; round++) {
    for (const rollouts of samples) yield* rollouts.play(ROUNDS[round]);
    const openingChance = opening.chanceOf(0).chance;
    const isFinal = samples.every((rollouts) => rollouts.isPrecise);
    const result = { ...review, openingChance, turns: judgeTurns(openingChance, contests), isFinal };
    yield result;
    if (isFinal) return result;
  }
}

interface PlayedTurn extends Pick<ReviewedTurn, "draw" | "card" | "index"> {
  /** Just after the draw. */
  readonly view: View;
  /** With the next draw, if it was made. */
  readonly moves: Move[];
}

function turnsOf(game: ReviewSettings["game"]): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  let position = positionOf({ ...game, moves: [] });
  for (const [at, move] of game.moves.entries()) {
    const [card] = position.stock;
    position = advance(position, move);
    turns.at(-1)?.moves.push(move);
    if (move === DRAW)
      turns.push({ draw: turns.length + 1, card, index: at + 1, view: uncheckedView(position), moves: [] });
  }
  return turns;
}

/** The player's plan for a turn, which comes first, against its rivals. */
interface Contest {
  readonly turn: PlayedTurn;
  readonly plans: readonly Turn[];
  readonly rollouts: Rollouts;
  /** The safer plan, where this turn has the losing move and that is a mistake. */
  readonly safer: Turn | null;
}

function contestOf(engine: Engine, turn: PlayedTurn, losing: LosingMove | null, precision: number): Contest {
  const { view, moves, index } = turn;
  const made = planOf(view, moves);
  // The expert finishes a turn that the player has not.
  const rest = moves.at(-1) === DRAW ? [] : expertPlan(engine, made.view).moves;
  const taken = planOf(view, [...made.moves, ...rest]);
  const isLosing = losing?.safer && losing.index >= index && losing.index < index + moves.length;
  const safer = isLosing ? planOf(view, [...moves.slice(0, losing.index - index), ...losing.safer.moves]) : null;
  const plans = distinctPlans([taken, expertPlan(engine, view), ...(safer ? [safer] : [])]);
  const tables = plans.map((plan) => plan.view);
  return { turn, plans, safer, rollouts: new Rollouts(engine, tables, precision) };
}

function judgeTurns(openingChance: number, contests: readonly Contest[]): ReviewedTurn[] {
  let before = openingChance;
  return contests.map(({ turn: { draw, card, index }, plans, rollouts, safer }) => {
    const chances = plans.map((_, plan) => rollouts.chanceOf(plan).chance);
    const best = chances.indexOf(Math.max(...chances));
    const { chance, interval } = rollouts.chanceOf(best);
    const [luck, skill] = [chance - before, chances[0] - chance];
    before = chances[0];
    const mistake = safer !== null || givesAway(rollouts, best, 0);
    const better = (best > 0 ? plans[best] : safer)?.finish() ?? null;
    return { draw, card, index, chance, interval, luck, skill, mistake, better };
  });
}
