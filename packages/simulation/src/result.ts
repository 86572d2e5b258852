import { InputError, RULE_SET_NAMES } from "@corner-suite/engine";
import { LOSS_CAUSES, type LossCause } from "@corner-suite/engine/loss";
import * as v from "valibot";
import { COUNT, field, listOf, type ObjectOf, objectOf } from "./shapes.ts";

const NUMBER = v.pipe(v.number(), v.finite());
const INTERVAL: v.GenericSchema<readonly [low: number, high: number]> = v.strictTuple([NUMBER, NUMBER]);
/** An axis has a tick for each number of piles. */
const PILES = v.pipe(COUNT, v.maxValue(52));

const COMPARISON = {
  /** The other player. */
  against: field(v.string()),
  /** Deals that this player won and the other lost. */
  onlyThisWon: field(COUNT),
  /** Deals that the other won and this player lost. */
  onlyOtherWon: field(COUNT),
  /** This player's win rate less the other's. */
  difference: field(NUMBER),
  /** Bonett and Price's interval for the paired difference, widened to cover unknown deals. */
  interval: field(INTERVAL),
  /** This player's mean score less the other's. Null if either is the solver. */
  scoreDifference: field(v.nullable(NUMBER)),
  scoreInterval: field(v.nullable(INTERVAL)),
};

const DETAILS = {
  /** The win rate after the first 10, 12, 15, 20 … deals, and after the last. */
  convergence: field(listOf(v.object({ deals: v.pipe(COUNT, v.minValue(1)), rate: NUMBER, interval: INTERVAL }))),
  /** How many games ended with each score. Empty for the solver. */
  scores: field(listOf(v.object({ score: COUNT, deals: COUNT }))),
  /** How many deals took the solver from `least` to `most` states. Empty for a fair player. */
  effort: field(listOf(v.object({ least: COUNT, most: COUNT, deals: COUNT }))),
  /** The deals by the piles that their order of cards asks for at its tightest draw. */
  pilesNeeded: field(listOf(v.object({ piles: PILES, deals: COUNT, won: COUNT }))),
  /** The ten deals that took the solver the most states, or that a fair player lost with the lowest score. */
  hardest: field(listOf(v.object({ deal: v.string(), states: v.nullable(COUNT), score: v.nullable(COUNT) }))),
  /** The first hundred unknown deals. */
  undecided: field(listOf(v.string())),
  /** Only with `losses`: the lost deals by their cause and the draw that lost, where one draw is to blame. */
  losingDraws: field(v.optional(listOf(v.object({ cause: v.picklist(LOSS_CAUSES), draw: COUNT, deals: COUNT })))),
  /** Only with `losses`: the deals that a fair player could have won, by the draw after which no win was left. */
  noWinAfter: field(v.optional(listOf(v.object({ draw: COUNT, deals: COUNT })))),
};

export const RESULT = {
  rules: field(v.picklist(RULE_SET_NAMES)),
  piles: field(PILES),
  /** A built-in player's name, or the path, name or command of a player of one's own. */
  player: field(v.string()),
  engine: field(v.string()),
  /** Only in a run from a position: its text. Every deal's number then stands for that deal of the position. */
  position: field(v.optional(v.string())),
  /** The first deal's number, or null for a list of deals. */
  from: field(v.nullable(v.pipe(v.string(), v.regex(/^\d{1,16}$/)))),
  /** How many deals were played. */
  deals: field(COUNT),
  won: field(COUNT),
  lost: field(COUNT),
  /** Only with `losses`: the lost deals by their cause. */
  lostBy: field<Readonly<Record<LossCause, number>> | undefined>(
    v.optional(v.object(v.entriesFromList([...LOSS_CAUSES], COUNT))),
  ),
  /** Deals on which the solver's budget ran out. */
  unknown: field(COUNT),
  /** Only with `best`: the mean of the best scores that were found, with 52 for a winnable deal. Null if none was. */
  meanBestScore: field(v.optional(v.nullable(NUMBER))),
  /** Only with `best`: the deals on which the budget ran out before the best score was found. */
  unknownBest: field(v.optional(COUNT)),
  /** Only with `best`, for a fair player: the deals on which it reached the best score. */
  reachedBest: field(v.optional(COUNT)),
  /** Only with `verify`: the deals whose verdict the checker confirmed. */
  confirmed: field(v.optional(COUNT)),
  /** Only with `verify`: the other deals, which have no verdict, no evidence, or too much to go through. */
  unchecked: field(v.optional(COUNT)),
  /** `won` over `deals`. */
  rate: field(NUMBER),
  /** The Wilson interval of the rate, widened to cover the unknown deals going either way. */
  interval: field(INTERVAL),
  /** Wall time without start-up, summed over every resume. The settings of a sweep share it by the work that each took. */
  seconds: field(NUMBER),
  dealsPerSecond: field(NUMBER),
  /** True for the solver, and false for every fair player. */
  sawStock: field(v.boolean()),
  /** Null for the solver. */
  meanScore: field(v.nullable(NUMBER)),
  meanScoreInterval: field(v.nullable(INTERVAL)),
  /** The states searched, over the deals. Null for a fair player. */
  meanStates: field(v.nullable(NUMBER)),
  /** This player against each earlier player of the sweep, with the same rules and piles. */
  comparisons: field(listOf<PairedComparison>(objectOf(COMPARISON))),
  /** Whether the run stopped before its last deal. The figures are then those of its first `deals` deals. */
  partial: field(v.boolean()),
  /** How many deals the whole run has. Null if it stopped in the pilot run that picks the number. */
  plannedDeals: field(v.nullable(COUNT)),
  /** Whether this is the saved run of a player that has changed since, and so cannot go on. */
  outdated: field(v.boolean()),
  /** Only if the solver changed during the run. Its states and its unknown deals are then partly those of each. */
  mixed: field(v.optional(v.boolean())),
  /** Null where the solver had no part. */
  budget: field(v.nullable(COUNT)),
  /** Null for a player that draws no random numbers. */
  seed: field(v.nullable(COUNT)),
  /** The release of corner-suite that played the latest deals. */
  version: field(v.string()),
  /** Changes whenever the solver or player would give other results. */
  revision: field(v.string()),
  /** The command that repeats the run. Null if the deals or a player came from a program and not from a file. */
  command: field(v.nullable(v.string())),
  details: field<SimulationDetails>(objectOf(DETAILS)),
};

/** One player against another, deal by deal. */
export interface PairedComparison extends ObjectOf<typeof COMPARISON> {}

/** The figures behind the report's charts. A `deal` is a number in decimal digits, or 52 cards separated by spaces. */
export interface SimulationDetails extends ObjectOf<typeof DETAILS> {}

/** What a run found under one setting. It is plain JSON. Rates are fractions, and intervals are 95% intervals. */
export interface SimulationResult extends ObjectOf<typeof RESULT> {}

/** How far a run has come. */
export interface SimulationProgress {
  /** Deals played, those before a resume included. */
  readonly deals: number;
  /** Null during the pilot run that picks the number. */
  readonly plannedDeals: number | null;
  /** Null while there is nothing to estimate it from. */
  readonly secondsLeft: number | null;
  /** The results up to here, one for each setting. */
  results(): SimulationResult[];
}

/** Takes one result or a list of them, which may have been through JSON. */
export function parseResults(value: unknown): SimulationResult[] {
  const refuse = (fault: string): never => {
    throw new InputError(
      "bad-results",
      `A report needs the results of simulate or sweep, with their details. ${fault}`,
    );
  };
  const results = Array.from(Array.isArray(value) ? value : [value], (result, index) => {
    const { success, output, issues } = v.safeParse(objectOf(RESULT), result);
    if (success && (output.details.convergence.at(-1)?.deals ?? 0) === output.deals) return output;
    const place = issues ? v.getDotPath(issues[0]) : "details.convergence";
    return refuse(`Result ${index + 1} ${place ? `has no valid ${place}` : "is not an object"}.`);
  });
  return results.length > 0 ? results : refuse("The list is empty.");
}
