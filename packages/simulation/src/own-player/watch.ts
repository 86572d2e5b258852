const BEATS = 0;
const PLAYER = 1;
const DEAL = 2;

/** No player of one's own is at work. */
export const NOBODY = -1;
/** The player is being loaded, and has no deal yet. */
export const LOADING = -1;

/** Threads that all start at once slow each other down, which is not the player's fault. */
const LEAST_SECONDS_TO_LOAD = 10;

export function secondsToLoad(playerTimeout: number): number {
  return Math.max(playerTimeout, LEAST_SECONDS_TO_LOAD);
}

/**
 * What a player of one's own is doing, in memory that its thread shares with the main one.
 * A thread in an endless loop sends no message, so this is the only way to learn the deal.
 */
export type Watch = Int32Array;

export function createWatch(): Watch {
  const watch = new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));
  watch[PLAYER] = NOBODY;
  return watch;
}

/** Notes a sign of life. `player` indexes the run's own players, and `deal` the chunk's deals. */
export function beat(watch: Watch, player: number, deal: number): void {
  Atomics.store(watch, PLAYER, player);
  Atomics.store(watch, DEAL, deal);
  Atomics.add(watch, BEATS, 1);
}

export function readWatch(watch: Watch): { beats: number; player: number; deal: number } {
  return { beats: Atomics.load(watch, BEATS), player: Atomics.load(watch, PLAYER), deal: Atomics.load(watch, DEAL) };
}
