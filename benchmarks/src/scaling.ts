import { CornerSuiteError } from "@corner-suite/engine";
import { plural } from "@corner-suite/report/wording";
import { convergenceOf } from "@corner-suite/simulation/convergence";
import { countOf, sliceDeals } from "@corner-suite/simulation/deals";
import { type ChunkRunner, LOCAL_CHUNK_SECONDS, playInOrder } from "@corner-suite/simulation/schedule";
import { dealsIn, emptyTally, mergeTallies, type Tally } from "@corner-suite/simulation/tally";
import { secondsSince } from "./clock.ts";
import { type Meter, splitMeter } from "./meter.ts";
import { basisOf, type Step } from "./plan.ts";
import type { Scaling, Speed } from "./report.ts";
import { growSample } from "./sample.ts";
import { LEAST_SAMPLES, type Pass, ratioOf, timePasses } from "./timing.ts";
import { settingOf, WORKLOADS } from "./workloads.ts";

/** Threads or web workers that have started and loaded their engine. */
export interface Pool extends Pick<ChunkRunner, "threads" | "run"> {
  close(): unknown;
}

export interface ScalingParts {
  readonly engine: string;
  /** What the engine has just managed on one core. */
  readonly dealsPerSecond: number;
  readonly mostWorkers: number;
  readonly openPool: (workers: number) => Promise<Pool>;
  readonly meter: Meter;
  /** Takes the figures so far, each time that they grow. */
  readonly onUpdate: (scaling: Scaling) => void;
}

/** A first pass starts with this share of the deals that should fit: fewer would time the messages. */
const FIRST_GUESS = 0.2;
/** Each number of workers has a warm-up and its timed passes. */
const TURNS = LEAST_SAMPLES + 1;

/** 1, 2, 4 and so on, and the most. */
export function workerCounts(most: number): number[] {
  return [...Array.from({ length: Math.ceil(Math.log2(most)) }, (_, power) => 2 ** power), most];
}

/** Runs the same simulation on more and more workers. */
export async function measureScaling(step: Step, parts: ScalingParts): Promise<void> {
  const counts = workerCounts(parts.mostWorkers);
  const [sizing, ...meters] = splitMeter(parts.meter, [1, ...counts.map((workers) => TURNS / workers)]);
  // Twice the workers should take half the time, so all the pools together take under twice as long as the first.
  const seconds = step.seconds / (2 * TURNS);
  const speeds: Speed[] = [];
  let tally = emptyTally();
  const update = (next: Tally): void => {
    tally = next;
    parts.onUpdate({
      ...basisOf(step, dealsIn(tally)),
      engine: parts.engine,
      speeds: speeds.map((speed, index) => ({ workers: counts[index], ...speed, ...ratioOf(speed, speeds[0]) })),
      convergence: convergenceOf(tally),
    });
  };
  for (const [index, workers] of counts.entries()) {
    const pool = await parts.openPool(workers);
    try {
      if (index === 0)
        await firstPass(step, pool, { seconds, least: parts.dealsPerSecond * seconds * FIRST_GUESS }, sizing, update);
      speeds.push(await timePool(step, pool, tally, seconds, meters[index]));
    } finally {
      await pool.close();
    }
    update(tally);
  }
}

/** Settles how many deals are played, and what every later pass must find. */
async function firstPass(
  step: Step,
  pool: Pool,
  { seconds, least }: { readonly seconds: number; readonly least: number },
  meter: Meter,
  onTally: (tally: Tally) => void,
): Promise<void> {
  let tally = emptyTally();
  const playMore = async (_: number, count: number, share: number): Promise<void> => {
    tally = await playOn(step, pool, tally, count, (sofar) => {
      meter(share, `${plural(dealsIn(sofar), "deal")} played`);
      onTally(sofar);
    });
  };
  await growSample(countOf(step.deals), step.playsAll ? Number.POSITIVE_INFINITY : seconds, playMore, least);
}

async function timePool(step: Step, pool: Pool, expected: Tally, seconds: number, meter: Meter): Promise<Speed> {
  const deals = dealsIn(expected);
  const workers = plural(pool.threads(), "worker");
  const pass: Pass = async (onShare) => {
    const began = performance.now();
    const tally = await playOn(step, pool, emptyTally(), deals, (sofar) => onShare(dealsIn(sofar) / deals));
    const taken = secondsSince(began);
    if (JSON.stringify(tally) === JSON.stringify(expected)) return taken;
    throw new CornerSuiteError(
      "unsteady-results",
      `The same deals gave other results when played again on ${workers}.`,
    );
  };
  const activity = `timing ${workers} on ${plural(deals, "deal")}`;
  return timePasses(pass, { deals, seconds, warmSeconds: 0, onShare: (share) => meter(share, activity) });
}

/** Adds the next `count` deals to a tally. */
async function playOn(
  step: Step,
  pool: Pool,
  before: Tally,
  count: number,
  onTally: (tally: Tally) => void,
): Promise<Tally> {
  const start = dealsIn(before);
  const settings = [settingOf(WORKLOADS[step.workload].player ?? "solver", step)];
  const whole = { start, deals: sliceDeals(step.deals, start, count), settings, wantsRows: false };
  let tally = before;
  for await (const { totals } of playInOrder({ ...pool, chunkSeconds: LOCAL_CHUNK_SECONDS }, whole)) {
    tally = mergeTallies(tally, totals.tallies[0]);
    onTally(tally);
  }
  return tally;
}
