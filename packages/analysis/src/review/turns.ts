import type { Card, Engine, Game, Move, Position, Verdict } from "@corner-suite/engine";
import type { Turn } from "@corner-suite/engine/layout";
import { DRAW } from "@corner-suite/engine/notation";
import { advance } from "@corner-suite/engine/position";
import { uncheckedView } from "@corner-suite/engine/view";
import { Contest, FUTURES_A_STEP, runToEnd } from "../chance/contest.ts";
import { distinctPlans, expertPlan, planOf } from "../chance/plans.ts";
import type { Goal } from "../checks.ts";
import { finishTurn, perfectPlan, tidyPlan } from "../hints/hint.ts";
import { type Prospects, prospectsOf } from "../hints/plan.ts";
import { withoutDetours } from "../shorten/short-solution.ts";
import { solveTo } from "./hindsight.ts";
import type { JudgedMove } from "./judge.ts";
import { type LastChance, type Review, reviewing } from "./review.ts";
import { checkReview, type PlayedTurn, type ReviewOptions, type ReviewSettings } from "./settings.ts";

/** The most futures for a turn after each round. The last round has no limit but the precision. */
const ROUNDS = [FUTURES_A_STEP, 100, 400, 1000, Number.POSITIVE_INFINITY];

/** The moves up to a draw, judged without the order of the stock. */
export interface JudgedTurn {
  /** How many cards had been drawn, counting those of a position that the game began with. */
  readonly draw: number;
  /** Keep this many moves to see the table from which they were made. */
  readonly index: number;
  /** The chance to win from that table, with the best plan. */
  readonly chance: number;
  readonly interval: readonly [low: number, high: number];
  /** The chance after the player's moves less `chance`. It is never above 0. */
  readonly skill: number;
  readonly mistake: boolean;
  /** The plan to follow from `index` in place of the player's; null if none did better. A mistake always has one. */
  readonly better: readonly Move[] | null;
  /** The table that the player drew from, and that of `better`; null without one. */
  readonly prospects: { readonly taken: Prospects; readonly better: Prospects } | null;
}

/** A draw and the moves up to the next. */
export interface ReviewedTurn extends JudgedTurn {
  readonly card: Card;
  /** What the draw gave or took: `chance` less the chance before it. */
  readonly luck: number;
}

/** A review with the chance to win at every draw. `openingChance` and all luck and skill add up to the result. */
export interface TurnReview extends Review {
  /** The moves before the first draw, of a game that began at a position where no drawn card waited; else null. */
  readonly opening: JudgedTurn | null;
  /** The chance before the first of `turns`. */
  readonly openingChance: number;
  readonly turns: readonly ReviewedTurn[];
  /** False while more futures are still to be played. */
  readonly isFinal: boolean;
}

/** Tells skill from luck in a game, won, lost or unfinished. This plays many thousands of games. */
export function reviewTurns(engine: Engine, game: Game & Goal, options?: ReviewOptions): TurnReview {
  return runToEnd(reviewTurnsInSteps(engine, game, options));
}

/**
 * The same a little at a time. A step gives null, or a whole review that is more exact than the one before.
 * The last is that of `reviewTurns`. To interrupt, stop asking for steps.
 */
export function reviewTurnsInSteps(
  engine: Engine,
  game: Game & Goal,
  options?: ReviewOptions,
): Generator<TurnReview | null, TurnReview, undefined> {
  return refining(checkReview(engine, game, options));
}

function* refining(settings: ReviewSettings): Generator<TurnReview | null, TurnReview, undefined> {
  const { review, turningMove } = yield* reviewing(settings);
  const trials: Trial[] = [];
  for (const turn of settings.turns) {
    trials.push(trialOf(settings, turn, [turningMove, review.lastDraw]));
    yield null;
  }
  const lastChanceBy = fairLastChance(settings, review);
  for (let round = 0; ; round++) {
    for (const { contest } of trials) yield* contest.play(ROUNDS[round]);
    const judged = trials.map((trial) => judgeTurn(trial, settings.goal));
    const turns = judged.flatMap((turn, at) => {
      const { card } = trials[at].turn;
      return card
        ? [{ ...turn, card, luck: at > 0 ? turn.chance - (judged[at - 1].chance + judged[at - 1].skill) : 0 }]
        : [];
    });
    const [first] = judged;
    const isOpening = turns.length < judged.length;
    const result = {
      ...review,
      lastChance: lastChanceBy(judged),
      opening: isOpening && first.draw > 0 ? first : null,
      openingChance: first.chance + (isOpening ? first.skill : 0),
      turns,
      isFinal: trials.every(({ contest }) => contest.isPrecise),
    };
    yield result;
    if (result.isFinal) return result;
  }
}

/** The player's plan for a turn, which comes first, against its rivals. */
interface Trial {
  readonly turn: PlayedTurn;
  readonly plans: readonly Turn[];
  readonly contest: Contest;
  /** A plan that was found to be safer than one of the turn's moves. */
  readonly safer: Turn | null;
}

function trialOf(
  settings: ReviewSettings,
  turn: PlayedTurn,
  judged: readonly (JudgedMove | null | undefined)[],
): Trial {
  const { engine, goal, hintLimit } = settings;
  const { moves, index } = turn;
  const view = uncheckedView(turn.position);
  const made = planOf(view, moves);
  // A turn that the player has not finished is finished as well as can be.
  const rest =
    moves.at(-1) === DRAW ? null : (perfectPlan(made.view, goal, hintLimit)?.plan ?? expertPlan(engine, made.view));
  const taken = planOf(view, [...made.moves, ...(rest?.moves ?? [])]);
  const risk = judged.find((move) => move?.safer && move.index >= index && move.index < index + moves.length);
  const perfect = perfectPlan(view, goal, hintLimit);
  const best = perfect?.plan ?? expertPlan(engine, view);
  let safer: Turn | null = null;
  if (risk?.safer) {
    // It was found from the middle of the turn, so it begins with the player's moves, detours and all.
    const found = planOf(view, [...moves.slice(0, risk.index - index), ...risk.safer.moves]);
    const others = [best, tidyPlan(view, hintLimit)].filter((plan) => distinctPlans([taken, plan]).length > 1);
    safer = perfect?.chance && others.includes(best) ? best : shortestAsSafe(turn.position, found, others);
  }
  const plans = distinctPlans([taken, ...(safer ? [safer] : []), best]);
  const tables = plans.map((plan) => plan.view);
  return { turn, plans, safer, contest: new Contest(settings, tables, perfect?.endgame) };
}

/** The short way to a plan's table, or another plan that is no longer and leaves as much. */
function shortestAsSafe(start: Position, plan: Turn, others: readonly Turn[]): Turn {
  const { fits, held, emptyPiles } = prospectsOf(plan.view);
  const asSafe = others.filter(({ view }) => {
    const other = prospectsOf(view);
    return other.fits >= fits && other.held <= held && other.emptyPiles >= emptyPiles;
  });
  const direct = planOf(uncheckedView(start), withoutDetours(start, plan.moves));
  return [...asSafe, direct].sort((one, other) => one.moves.length - other.moves.length)[0];
}

function judgeTurn({ turn: { draw, index }, plans, contest, safer }: Trial, goal: number): JudgedTurn {
  const chances = plans.map((_, plan) => contest.chanceOf(plan).chance);
  const best = chances.indexOf(Math.max(...chances));
  const { chance, interval } = contest.chanceOf(best);
  const isProved = contest.givesAway(best, 0);
  const better = best > 0 && (isProved || !safer) ? plans[best] : safer;
  return {
    draw,
    index,
    chance,
    interval,
    skill: chances[0] - chance,
    mistake: isProved || safer !== null,
    better: better && finishTurn(better, goal),
    prospects: better && { taken: prospectsOf(plans[0].view), better: prospectsOf(better.view) },
  };
}

/** Makes the last chance agree with its turn, whose better plan takes the place of the peek's if that serves too. */
function fairLastChance(settings: ReviewSettings, review: Review): (turns: readonly JudgedTurn[]) => LastChance | null {
  const { engine, turns, goal, budget } = settings;
  const { lastChance, bestScore } = review;
  const at = turns.findIndex(({ index }) => index === lastChance?.index);
  const verdicts = new Map<string, Verdict>();
  return (judged) => {
    if (!lastChance || lastChance.mistake === null) return lastChance;
    const { mistake, better } = judged[at];
    if (!mistake || !better) return lastChance;
    const verdict =
      verdicts.get(`${better}`) ??
      solveTo(engine, better.reduce(advance, turns[at].position), bestScore ?? goal, budget).verdict;
    verdicts.set(`${better}`, verdict);
    if (verdict === "winnable") return { ...lastChance, mistake, moves: better, peeked: false };
    return { ...lastChance, mistake: verdict === "unknown" ? null : mistake };
  };
}
