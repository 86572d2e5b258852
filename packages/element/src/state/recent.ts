import { hasMoves, type Play } from "./play.ts";
import { compareLists } from "./profile.ts";

export const MOST_RECENT = 30;

/** The present, or just after `last` if the clock has been set back or is too coarse to tell them apart. */
export function timeAfter(last = 0): number {
  return Math.max(Date.now(), last + 1);
}

/**
 * The newest copy of each game, the latest first. That one is the player's own game, and of the others only those with
 * moves are worth keeping. The order in which the copies are given makes no difference.
 */
export function newestOf(plays: readonly Play[]): Play[] {
  const rank = (play: Play): unknown[] => [play.elapsed, JSON.stringify(play)];
  return plays
    .toSorted((one, other) => other.time - one.time || compareLists(rank(other), rank(one)))
    .filter((play, index, all) => all.findIndex(({ id }) => id === play.id) === index)
    .filter((play, index) => index === 0 || hasMoves(play))
    .slice(0, MOST_RECENT);
}
