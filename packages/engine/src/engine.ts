import type { Card } from "./cards.ts";
import type { Game, Snapshot } from "./game.ts";
import type { Move } from "./notation.ts";
import type { Position } from "./position.ts";
import type { RuleChoice } from "./rule-sets.ts";
import type { View } from "./view.ts";

/** `unwinnable` is a proof. `unknown` means that the budget ran out. */
export type Verdict = "winnable" | "unwinnable" | "unknown";

/** The built-in players, which never see the order of the stock. */
export type FairPlayerName = "random" | "greedy" | "expert";

/** The solver, which sees the stock, or a fair player. */
export type PlayerName = "solver" | FairPlayerName;

/** How hard the solver may try. */
export interface SolveOptions {
  /** The most states to search for one deal. */
  readonly budget?: number | undefined;
}

/** The options of an engine's `solve`. */
export interface ProveOptions extends SolveOptions {
  /** Adds `proof` and `best` to the solution. The search for the best score has a `budget` of its own. */
  readonly prove?: boolean | undefined;
}

/** No play from any layout of the first `from` cards places all the cards up to draw `to`. */
export interface Proof {
  /** `null` stands for the position's own table, in place of every layout. */
  readonly from: number | null;
  readonly to: number;
}

/** The most cards that any play can place, and moves that place them. */
export interface BestScore {
  readonly score: number;
  readonly moves: readonly Move[];
}

/** The solver's answer. */
export interface Solution {
  readonly verdict: Verdict;
  /** The moves that win from the given position; empty unless it is `winnable`. */
  readonly moves: readonly Move[];
  /** How many states were searched. */
  readonly states: number;
  /** With `prove`: the proof of a loss, under the rules where held cards never return; else `null`. */
  readonly proof?: Proof | null;
  /** With `prove`: the best score of a loss under `standard` or `strict`, unless the budget ran out; else `null`. */
  readonly best?: BestScore | null;
}

/** Settings of a fair player. */
export interface ChooseOptions {
  /** Seeds the `random` player, together with the moves so far. The default is 0. */
  readonly seed?: number | undefined;
}

/** Deals `from` to `from + count − 1`. */
export interface DealRange {
  readonly from: number;
  readonly count: number;
}

/** Many deals, to be played by one player. */
export interface Batch extends RuleChoice, SolveOptions, ChooseOptions {
  /** A range of deal numbers, or the 52 cards of each deal. */
  readonly deals: DealRange | readonly (readonly string[])[];
  /** The default is `solver`. */
  readonly player?: PlayerName | undefined;
  /** Plays the deals of this position, by its rules, in place of whole deals. `deals` is then a range. */
  readonly position?: Position | View | undefined;
  /** Opens each game with a draw, before the player may move. That shows what the piles are worth as they lie. */
  readonly drawFirst?: boolean | undefined;
  /** Leaves every score at 0, so that the engine need not play a game that it can prove lost. */
  readonly winsOnly?: boolean | undefined;
  /** Adds `moves` to the result. It goes with neither `drawFirst` nor `winsOnly`. */
  readonly keepMoves?: boolean | undefined;
  /** Adds `losses` to the result, under the same condition. For a fair player that takes searches, each within `budget`. */
  readonly explainLosses?: boolean | undefined;
  /** Has the solver put each deal's best score in `scores`, or 0 if the budget runs out. For `standard` and `strict`. */
  readonly best?: boolean | undefined;
}

/** One entry a deal in each array, in order. */
export interface BatchResult {
  /** 0 for lost, 1 for won and 2 for unknown: see `OUTCOMES`. */
  readonly outcomes: Uint8Array;
  /** A fair player's score; 0 for the solver, without `best`. */
  readonly scores: Uint8Array;
  /** The solver's states; 0 for a fair player. */
  readonly states: Uint32Array;
  /** The piles that the deal's order of cards alone asks for at its tightest draw (the bound). */
  readonly pilesNeeded: Uint8Array;
  /**
   * The moves of all games, end to end, and the end of each. The solver has those of its wins. A code is 65535 for the
   * draw, or 256 × card + pile, with cards from 0 for AC to 51 for KS and piles from 0.
   */
  readonly moves?: { readonly codes: Uint16Array; readonly ends: Uint32Array };
  /**
   * Why each game was lost: 0 `too-few-piles`, 1 `blocked`, 2 `already-lost`, 3 `play`, 4 `unknown`. The draw that
   * lost it, counting from 1. The cards that a fair player had drawn when no win was left. −1 stands for none.
   */
  readonly losses?: { readonly causes: Int8Array; readonly draws: Int8Array; readonly noWinAfter: Int8Array };
}

/** The names of the numbers in a batch's `outcomes`. */
export const OUTCOMES: readonly ["lost", "won", "unknown"] = ["lost", "won", "unknown"];

/** The protocol's operations and one batch call. It starts after a game's moves, or from a position. Bad input throws an `InputError`. */
export interface Engine {
  readonly name: string;
  /** The cards of a numbered deal. */
  deal(deal: number | string): Card[];
  /** The table at that point. */
  play(start: Game | Position): Snapshot;
  /** The number of legal move sequences of exactly this length. */
  perft(start: Game | Position, depth: number): number;
  /** Whether the game can still be won, with the stock known. */
  solve(start: Game | Position, options?: ProveOptions): Solution;
  /** What a fair player does next, up to and including its next draw or the game's last move. */
  choose(start: Game | Position | View, player: FairPlayerName, options?: ChooseOptions): Move[];
  /** Plays many deals in one call. */
  runBatch(batch: Batch): BatchResult;
}
