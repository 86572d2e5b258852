import type { Batch, BatchResult, Move, Reach, View } from "@corner-suite/engine";

/** What a player of one's own is given beside the view. */
export interface PlayerContext {
  /** The legal moves in the view. */
  readonly legal: readonly Move[];
  /** Like `Math.random`, but seeded from the run's seed and the moves so far. */
  random(): number;
  /** The layouts from which the next card could be drawn, nearest first, each with the moves that lead to it. */
  layoutsWithinReach(view?: View): Iterable<Reach>;
  /** The parameters that the player was entered with. */
  readonly params: Readonly<Record<string, unknown>>;
  /** Has a built-in player play a view out on a sample of futures, which is the same until the next move is made. */
  rollouts(view?: View, options?: RolloutOptions): BatchResult & { readonly rate: number };
}

/** As in a batch, but the player is the expert unless another is named. */
export interface RolloutOptions extends Pick<Batch, "player" | "budget" | "drawFirst" | "winsOnly"> {
  /** How many futures. The default is 100. */
  readonly count?: number | undefined;
}

/** Chooses the next move, or a list of the next few. It is called again and again until the game is over. */
export type PlayerFunction = (
  view: View,
  context: PlayerContext,
) => string | readonly string[] | PromiseLike<string | readonly string[]>;

/**
 * `solver`, `random`, `greedy` or `expert`; the path or file URL of a module whose default export is a `PlayerFunction`;
 * or such a function itself. A function reaches the threads as its source text, so it can use nothing outside itself.
 */
export type PlayerChoice = string | URL | PlayerFunction | PlayerWithParams | PlayerProgram;

/** A module or a function, with JSON values that it gets as `params`. */
export interface PlayerWithParams {
  readonly player: string | URL | PlayerFunction;
  readonly params: PlayerContext["params"];
}

/** A player in any language, which answers the protocol's `turn`. It is started once for each worker. */
export interface PlayerProgram {
  /** The program and its arguments. No shell reads them. */
  readonly command: readonly string[];
  /** The folder to start it in. The default is the current one. */
  readonly cwd?: string | undefined;
}
