import type { LossCause } from "@corner-suite/analysis/loss";
import type { RuleSetName } from "@corner-suite/engine";

/** What a run found under one setting. It is plain JSON. Rates are fractions, and intervals are 95% intervals. */
export interface SimulationResult {
  readonly rules: RuleSetName;
  readonly piles: number;
  /** A built-in player's name, or the path, name or command of a player of one's own. */
  readonly player: string;
  readonly engine: string;
  /** Only in a run from a position: its text. Every deal's number then stands for that deal of the position. */
  readonly position?: string;
  /** The first deal's number, or null for a list of deals. */
  readonly from: string | null;
  /** How many deals were played. */
  readonly deals: number;
  readonly won: number;
  readonly lost: number;
  /** Only with `losses`: the lost deals by their cause. */
  readonly lostBy?: Readonly<Record<LossCause, number>>;
  /** Deals on which the solver's budget ran out. */
  readonly unknown: number;
  /** `won` over `deals`. */
  readonly rate: number;
  /** The Wilson interval of the rate, widened to cover the unknown deals going either way. */
  readonly interval: readonly [low: number, high: number];
  /** Wall time without start-up, summed over every resume. The settings of a sweep share it by the work that each took. */
  readonly seconds: number;
  readonly dealsPerSecond: number;
  /** True for the solver, and false for every fair player. */
  readonly sawStock: boolean;
  /** Null for the solver. */
  readonly meanScore: number | null;
  readonly meanScoreInterval: readonly [low: number, high: number] | null;
  /** The states searched, over the deals. Null for a fair player. */
  readonly meanStates: number | null;
  /** This player against each earlier player of the sweep, with the same rules and piles. */
  readonly comparisons: readonly PairedComparison[];
  /** Whether the run stopped before its last deal. The figures are then those of its first `deals` deals. */
  readonly partial: boolean;
  /** How many deals the whole run has. Null if it stopped in the pilot run that picks the number. */
  readonly plannedDeals: number | null;
  /** Whether this comes from the checkpoint of a solver or player that has changed since, and so cannot go on. */
  readonly outdated: boolean;
  /** Null unless the solver played, or explained the losses. */
  readonly budget: number | null;
  /** Null for a player that draws no random numbers. */
  readonly seed: number | null;
  /** The release of corner-suite that played the deals. */
  readonly version: string;
  /** Changes whenever the solver or player would give other results. */
  readonly revision: string;
  /** The command that repeats the run. Null if the deals or a player came from a program and not from a file. */
  readonly command: string | null;
  readonly details: SimulationDetails;
}

/** One player against another, deal by deal. */
export interface PairedComparison {
  /** The other player. */
  readonly against: string;
  /** Deals that this player won and the other lost. */
  readonly onlyThisWon: number;
  /** Deals that the other won and this player lost. */
  readonly onlyOtherWon: number;
  /** This player's win rate less the other's. */
  readonly difference: number;
  /** Bonett and Price's interval for the paired difference, widened to cover unknown deals. */
  readonly interval: readonly [low: number, high: number];
  /** This player's mean score less the other's. Null if either is the solver. */
  readonly scoreDifference: number | null;
  readonly scoreInterval: readonly [low: number, high: number] | null;
}

/** The figures behind the report's charts. A `deal` is a number in decimal digits, or 52 cards separated by spaces. */
export interface SimulationDetails {
  /** The win rate after the first 10, 12, 15, 20 … deals, and after the last. */
  readonly convergence: readonly {
    readonly deals: number;
    readonly rate: number;
    readonly interval: readonly [low: number, high: number];
  }[];
  /** How many games ended with each score. Empty for the solver. */
  readonly scores: readonly { readonly score: number; readonly deals: number }[];
  /** How many deals took the solver from `least` to `most` states. Empty for a fair player. */
  readonly effort: readonly { readonly least: number; readonly most: number; readonly deals: number }[];
  /** The deals by the piles that their order of cards asks for at its tightest draw. */
  readonly pilesNeeded: readonly { readonly piles: number; readonly deals: number; readonly won: number }[];
  /** The ten deals that took the solver the most states, or that a fair player lost with the lowest score. */
  readonly hardest: readonly { readonly deal: string; readonly states: number | null; readonly score: number | null }[];
  /** The first hundred unknown deals. */
  readonly undecided: readonly string[];
  /** Only with `losses`: the lost deals by their cause and the draw that lost, where one draw is to blame. */
  readonly losingDraws?: readonly { readonly cause: LossCause; readonly draw: number; readonly deals: number }[];
  /** Only with `losses`: the deals that a fair player could have won, by the draw after which no win was left. */
  readonly noWinAfter?: readonly { readonly draw: number; readonly deals: number }[];
}
