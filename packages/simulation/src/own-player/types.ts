import type { Batch, BatchResult, Move, Reach, View } from "@corner-suite/engine";

/** The tools that a simple player needs. */
export interface PlayerTools {
  /** The legal moves in the view. */
  readonly legal: readonly Move[];
  /** Like `Math.random`, but seeded from the run's seed and the moves so far. */
  random(): number;
  /** The layouts from which the next card could be drawn, nearest first, each with the moves that lead to it. */
  layoutsWithinReach(view?: View): Iterable<Reach>;
}

/** All that a player of one's own is given beside the view. */
export interface PlayerContext extends PlayerTools {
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

/** A `PlayerFunction` that answers at once, and takes no parameters or rollouts. */
export type OwnPlayer = (view: View, tools: PlayerTools) => string | readonly string[];
