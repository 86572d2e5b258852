import type { RuleSetName, View } from "@corner-suite/engine";
import type { PlayerFunction } from "./own-player/types.ts";
import type { SimulationResult } from "./result.ts";

/**
 * `solver`, `random`, `greedy` or `expert`; the path or file URL of a module whose default export is a `PlayerFunction`;
 * or such a function itself. A function reaches the threads as its source text, so it can use nothing outside itself.
 */
export type PlayerChoice = string | URL | PlayerFunction | PlayerWithParams | PlayerProgram;

/** A module or a function, with JSON values that it gets as `params`. */
export interface PlayerWithParams {
  readonly player: string | URL | PlayerFunction;
  readonly params: Readonly<Record<string, unknown>>;
}

/** A player in any language, which answers the protocol's `turn`. It is started once for each worker. */
export interface PlayerProgram {
  /** The program and its arguments. No shell reads them. */
  readonly command: readonly string[];
  /** The folder to start it in. The default is the current one. */
  readonly cwd?: string | undefined;
}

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

/** How to reach a Redis or Valkey server. The files are in PEM form, and need a `rediss://` URL. */
export interface RedisOptions {
  readonly redis?: string | undefined;
  /** A file with the client's certificate, which Redis asks for by default. */
  readonly redisCert?: string | undefined;
  /** A file with that certificate's key, unless it is in the same file. */
  readonly redisKey?: string | undefined;
  /** A file with the certificate of the authority that signed the server's. */
  readonly redisCa?: string | undefined;
}

/** What `simulate` and `sweep` have in common. */
export interface RunOptions extends RedisOptions {
  /** The first deal's number. The default is 1. */
  readonly from?: number | string | undefined;
  /** How many deals (the default is 10,000), or a list of deals, each a number or 52 cards. */
  readonly deals?: number | readonly (number | string | readonly string[])[] | undefined;
  /** Plays the deals of this position, as text or as a view, in place of whole deals. */
  readonly position?: string | View | undefined;
  /** Instead of `deals`: the wanted half-width of the win rate's interval, as a fraction. */
  readonly precision?: number | undefined;
  /** The default is `wasm`. */
  readonly engine?: "wasm" | "reference" | undefined;
  /** The most states that the solver searches for one deal. */
  readonly budget?: number | undefined;
  /** Seeds `random` and a player of one's own. The default is 0. */
  readonly seed?: number | undefined;
  /** How many threads play. The default is one a core. */
  readonly workers?: number | undefined;
  /** How many seconds a player of one's own may take between two draws, or a program for one answer. The default is 10. */
  readonly playerTimeout?: number | undefined;
  /** A CSV file to write, with a row for each deal. */
  readonly out?: string | undefined;
  /** Finds out why and where each game was lost, for the result and the CSV. */
  readonly losses?: boolean | undefined;
  /** A JSON Lines file to write, with a saved game for each deal. */
  readonly saveGames?: string | undefined;
  /** A file to save progress in, and to go on from if it is there. */
  readonly checkpoint?: string | undefined;
  /** The URL of a Redis or Valkey server. The deals are then played by the workers connected to it. */
  readonly redis?: string | undefined;
  /** Stops the run. Its promise then resolves with the result so far, marked as `partial`. */
  readonly signal?: AbortSignal | undefined;
  /** Called up to ten times a second, and at the end. */
  readonly onProgress?: ((progress: SimulationProgress) => void) | undefined;
  /** Called with a sentence for the person who waits, such as that no worker is connected. */
  readonly onNotice?: ((message: string) => void) | undefined;
}

/** A run with one setting. The default is the solver under the `standard` rules with nine piles. */
export interface SimulateOptions extends RunOptions {
  readonly rules?: RuleSetName | undefined;
  readonly piles?: number | undefined;
  readonly player?: PlayerChoice | undefined;
}

/** A run of every combination of these rules, piles and players on the same deals. */
export interface SweepOptions extends RunOptions {
  readonly rules?: RuleSetName | readonly RuleSetName[] | undefined;
  readonly piles?: number | readonly number[] | undefined;
  readonly player?: PlayerChoice | readonly PlayerChoice[] | undefined;
}

/** Settings of a worker for distributed runs. */
export interface WorkerOptions extends RedisOptions {
  /** The URL of a Redis or Valkey server. */
  readonly redis: string;
  /** How many threads play. The default is one a core. */
  readonly workers?: number | undefined;
  /** How long after this worker falls silent its chunks go to others. The default is 6. */
  readonly lockSeconds?: number | undefined;
  /** Stops the worker, which hands back the chunks that it has begun. */
  readonly signal?: AbortSignal | undefined;
  /** Called with a sentence for the worker's log. */
  readonly onNotice?: ((message: string) => void) | undefined;
}

/** What a worker did before it was stopped. */
export interface WorkerSummary {
  readonly chunks: number;
  readonly deals: number;
}
