import { Bench, type FnReturnedObject, type TaskResultWithStatistics } from "tinybench";
import { secondsSince } from "./clock.ts";
import type { Ratio, Speed } from "./report.ts";

/** The fewest samples that give an error margin of any use. */
export const LEAST_SAMPLES = 3;
const SAMPLES_OF_QUICK_WORK = 10;
/** Quick work gains nothing from being repeated for longer. */
const MOST_SECONDS = 1;
const WARM_UP_SHARE = 0.25;

/** Plays all the deals once, and gives the seconds that count. */
export type Pass = (onShare: (share: number) => void) => Promise<number>;

export interface Timing {
  readonly deals: number;
  /** How long to go on repeating a quick pass. */
  readonly seconds: number;
  /** How long the same code has been running already. */
  readonly warmSeconds: number;
  readonly onShare: (share: number) => void;
}

/** Times passes over the same deals with tinybench. A sample repeats a quick pass until any clock can time it. */
export async function timePasses(pass: Pass, timing: Timing): Promise<Speed> {
  const seconds = Math.min(timing.seconds, MOST_SECONDS);
  let [isWarm, began, passes] = [false, 0, 0];
  const onPassShare = (share: number): void =>
    timing.onShare(isWarm ? Math.min((passes + share) / LEAST_SAMPLES, secondsSince(began) / seconds) : 0);
  const sample = async (): Promise<FnReturnedObject> => {
    const [sampleBegan, earlier] = [performance.now(), passes];
    let counted = 0;
    for (; counted === 0 || secondsSince(sampleBegan) < seconds / SAMPLES_OF_QUICK_WORK; passes++)
      counted += await pass(onPassShare);
    return {
      overriddenDuration: (1000 * counted) / (passes - earlier),
      overriddenIterationCost: 1000 * secondsSince(sampleBegan),
    };
  };
  const bench = new Bench({
    time: 1000 * seconds,
    iterations: LEAST_SAMPLES,
    warmupTime: 1000 * Math.max(0, seconds * WARM_UP_SHARE - timing.warmSeconds),
    warmupIterations: 0,
    throws: true,
    setup: (_, mode): void => {
      [isWarm, began, passes] = [mode === "run", performance.now(), 0];
    },
  });
  const [task] = await bench.add("passes", sample, { async: true }).run();
  // tinybench's own throughput is a mean of rates, which flatters work whose time varies.
  const { mean, rme } = (task.result as TaskResultWithStatistics).latency;
  return { dealsPerSecond: (1000 * timing.deals) / mean, margin: rme / 100, passes };
}

/** The errors of two timings are independent, so their margins add as squares. */
export function ratioOf(speed: Speed, yardstick: Speed): Ratio {
  return {
    ratio: speed.dealsPerSecond / yardstick.dealsPerSecond,
    ratioMargin: speed === yardstick ? 0 : Math.hypot(speed.margin, yardstick.margin),
  };
}
