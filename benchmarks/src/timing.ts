import { Bench, type FnReturnedObject, type TaskResultWithStatistics } from "tinybench";
import { secondsSince } from "./clock.ts";
import type { Ratio, Speed } from "./report.ts";
import { type Entrant, type Lap, playRound } from "./round.ts";

/** The fewest rounds that give an error margin of any use. */
export const LEAST_ROUNDS = 3;
const ROUNDS_OF_QUICK_WORK = 8;
/** Quick work gains nothing from being repeated for longer. */
const MOST_SECONDS = 1;

export interface Timing {
  readonly deals: number;
  /** How long an entrant goes on repeating a quick pass. */
  readonly seconds: number;
  /** Those that play one round off the clock first. */
  readonly cold: readonly Entrant[];
  readonly onShare: (share: number) => void;
  /** Takes the speeds so far after each round but the first, which has no margin. */
  readonly onRound?: (speeds: (Speed & Ratio)[]) => void;
}

/** Times rounds over the same deals with tinybench. Ratios are to the last entrant. */
export async function timeInTurns(entrants: readonly Entrant[], timing: Timing): Promise<(Speed & Ratio)[]> {
  const seconds = Math.min(timing.seconds, MOST_SECONDS);
  const [lapSeconds, allowed] = [seconds / ROUNDS_OF_QUICK_WORK, seconds * entrants.length];
  await playRound(timing.cold, lapSeconds, () => timing.onShare(0));
  const rounds: Lap[][] = [];
  const began = performance.now();
  const onShare = (share: number): void =>
    timing.onShare(Math.min((rounds.length + share) / LEAST_ROUNDS, secondsSince(began) / allowed));
  const round = async (): Promise<FnReturnedObject> => {
    const roundBegan = performance.now();
    rounds.push(await playRound(entrants, lapSeconds, onShare));
    if (rounds.length > 1) timing.onRound?.(speedsOf(rounds, timing.deals));
    return { overriddenDuration: 1000 * secondsSince(roundBegan) };
  };
  const bench = new Bench({ time: 1000 * allowed, iterations: LEAST_ROUNDS, warmup: false, throws: true });
  await bench.add("rounds", round, { async: true }).run();
  return speedsOf(rounds, timing.deals);
}

function speedsOf(rounds: readonly (readonly Lap[])[], deals: number): (Speed & Ratio)[] {
  const times = rounds[0].map((_, index) => rounds.map((laps) => laps[index].seconds / laps[index].passes));
  // tinybench's own throughput is a mean of rates, which flatters work whose time varies.
  const speeds = times.map(meanOf).map(({ mean, margin }, index) => ({
    dealsPerSecond: deals / mean,
    margin,
    passes: rounds.reduce((sum, laps) => sum + laps[index].passes, 0),
  }));
  const last = times.length - 1;
  return speeds.map((speed, index) => ({
    ...speed,
    ratio: speed.dealsPerSecond / speeds[last].dealsPerSecond,
    // What slows a whole round leaves its ratio as it is.
    ratioMargin: meanOf(times[index].map((time, round) => time / times[last][round])).margin,
  }));
}

/** With the half-width of its 95% Student interval, as a share of it. tinybench works that out for tasks only. */
function meanOf(samples: readonly number[]): { mean: number; margin: number } {
  const left = samples.values();
  const bench = new Bench({ time: 0, iterations: samples.length, warmup: false, throws: true });
  const [task] = bench.add("samples", () => ({ overriddenDuration: left.next().value }), { async: false }).runSync();
  const { mean, rme } = (task.result as TaskResultWithStatistics).latency;
  return { mean, margin: rme / 100 };
}
