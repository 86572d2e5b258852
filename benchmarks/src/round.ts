import { secondsSince } from "./clock.ts";

/** Work on the clock. A pass over its deals is cut into slices, between which others can take a turn. */
export interface Entrant {
  readonly slices: number;
  /** Gives the seconds that count. */
  play(slice: number): Promise<number>;
}

/** What one entrant did in a round. */
export interface Lap {
  readonly passes: number;
  readonly seconds: number;
}

interface Progress {
  readonly entrant: Entrant;
  slices: number;
  seconds: number;
  wallSeconds: number;
}

/**
 * Has each entrant play all the deals, and a quick one play them again until `leastSeconds` are spent, so that any clock
 * can time it. The next turn goes to whoever is furthest behind, so a machine that drifts slows all of them alike.
 */
export async function playRound(
  entrants: readonly Entrant[],
  leastSeconds: number,
  onShare: (share: number) => void,
): Promise<Lap[]> {
  const all = entrants.map((entrant): Progress => ({ entrant, slices: 0, seconds: 0, wallSeconds: 0 }));
  const isDone = ({ entrant, slices, seconds, wallSeconds }: Progress): boolean =>
    slices % entrant.slices === 0 && seconds > 0 && wallSeconds >= leastSeconds;
  for (let waiting = all; waiting.length > 0; ) {
    const next = waiting.reduce((best, other) => (middleOfNextSlice(other) < middleOfNextSlice(best) ? other : best));
    onShare(Math.min(...waiting.map(({ slices, entrant }) => slices / entrant.slices), 1));
    const began = performance.now();
    const before = next.wallSeconds;
    do {
      next.seconds += await next.entrant.play(next.slices++ % next.entrant.slices);
      next.wallSeconds = before + secondsSince(began);
    } while (next.entrant.slices === 1 && !isDone(next));
    // Of two that are level, the one that has just played goes again: A B B A favours neither.
    waiting = [next, ...waiting.filter((other) => other !== next)].filter((other) => !isDone(other));
  }
  return all.map(({ entrant, slices, seconds }) => ({ passes: slices / entrant.slices, seconds }));
}

function middleOfNextSlice({ entrant, slices }: Progress): number {
  return (slices + 0.5) / entrant.slices;
}
