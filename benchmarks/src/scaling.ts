import { CornerSuiteError } from "@corner-suite/engine";
import { plural } from "@corner-suite/report/wording";
import {
  type ChunkRunner,
  convergenceOf,
  countOf,
  emptyTotals,
  LOCAL_CHUNK_SECONDS,
  mergeTotals,
  playInOrder,
  type Setting,
  sliceDeals,
  type Totals,
} from "@corner-suite/simulation/chunks";
import { secondsSince } from "./clock.ts";
import { type Meter, splitMeter } from "./meter.ts";
import { basisOf, type Measurement } from "./plan.ts";
import type { Ratio, Scaling, Speed } from "./report.ts";
import { growSample } from "./sample.ts";
import { LEAST_ROUNDS, timeInTurns } from "./timing.ts";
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
const TURNS = LEAST_ROUNDS + 1;

/** 1, 2, 4 and so on, and the most. */
export function workerCounts(most: number): number[] {
  return [...Array.from({ length: Math.ceil(Math.log2(most)) }, (_, power) => 2 ** power), most];
}

/** Runs the same simulation on more and more workers. */
export async function measureScaling(step: Measurement, parts: ScalingParts): Promise<void> {
  const counts = workerCounts(parts.mostWorkers);
  const [sizing, ...meters] = splitMeter(parts.meter, [1, ...counts.map((workers) => TURNS / workers)]);
  // Twice the workers should take half the time, so all the pools together take under twice as long as the first.
  const seconds = step.seconds / (2 * TURNS);
  const speeds: Speed[] = [];
  let totals = emptyTotals(settingsOf(step));
  const update = (next: Totals): void => {
    totals = next;
    parts.onUpdate({
      ...basisOf(step, totals.deals),
      engine: parts.engine,
      speeds: speeds.map((speed, index) => ({ workers: counts[index], ...speed, ...ratioOf(speed, speeds[0]) })),
      convergence: convergenceOf(totals.settings[0]),
    });
  };
  for (const [index, workers] of counts.entries()) {
    const pool = await parts.openPool(workers);
    try {
      if (index === 0)
        await firstPass(step, pool, { seconds, least: parts.dealsPerSecond * seconds * FIRST_GUESS }, sizing, update);
      speeds.push(await timePool(step, pool, totals, seconds, meters[index]));
    } finally {
      await pool.close();
    }
    update(totals);
  }
}

/** Settles how many deals are played, and what every later pass must find. */
async function firstPass(
  step: Measurement,
  pool: Pool,
  { seconds, least }: { readonly seconds: number; readonly least: number },
  meter: Meter,
  onTotals: (totals: Totals) => void,
): Promise<void> {
  let totals = emptyTotals(settingsOf(step));
  const playMore = async (_: number, count: number, share: number): Promise<void> => {
    totals = await playOn(step, pool, totals, count, (sofar) => {
      meter(share, `${plural(sofar.deals, "deal")} played`);
      onTotals(sofar);
    });
  };
  await growSample(countOf(step.deals), step.playsAll ? Number.POSITIVE_INFINITY : seconds, playMore, least);
}

async function timePool(
  step: Measurement,
  pool: Pool,
  expected: Totals,
  seconds: number,
  meter: Meter,
): Promise<Speed> {
  const deals = expected.deals;
  const workers = plural(pool.threads(), "worker");
  const activity = `timing ${workers} on ${plural(deals, "deal")}`;
  let done = 0;
  const play = async (): Promise<number> => {
    const began = performance.now();
    const totals = await playOn(step, pool, emptyTotals(settingsOf(step)), deals, () => meter(done, activity));
    const taken = secondsSince(began);
    if (JSON.stringify(totals.settings) === JSON.stringify(expected.settings)) return taken;
    throw new CornerSuiteError(
      "unsteady-results",
      `The same deals gave other results when played again on ${workers}.`,
    );
  };
  const entrants = [{ slices: 1, play }];
  const onShare = (share: number): void => {
    done = share;
  };
  return (await timeInTurns(entrants, { deals, seconds, cold: entrants, onShare }))[0];
}

/** The pools are timed one after another. Their errors are independent, so their margins add as squares. */
function ratioOf(speed: Speed, yardstick: Speed): Ratio {
  return {
    ratio: speed.dealsPerSecond / yardstick.dealsPerSecond,
    ratioMargin: speed === yardstick ? 0 : Math.hypot(speed.margin, yardstick.margin),
  };
}

/** Adds the next `count` deals to the totals. */
async function playOn(
  step: Measurement,
  pool: Pool,
  before: Totals,
  count: number,
  onTotals: (totals: Totals) => void,
): Promise<Totals> {
  const start = before.deals;
  const whole = { start, deals: sliceDeals(step.deals, start, count), settings: settingsOf(step), wantsRows: false };
  let totals = before;
  for await (const result of playInOrder({ ...pool, chunkSeconds: LOCAL_CHUNK_SECONDS }, whole)) {
    totals = mergeTotals(totals, result.totals);
    onTotals(totals);
  }
  return totals;
}

function settingsOf(step: Measurement): Setting[] {
  return [settingOf(WORKLOADS[step.workload].player ?? "solver", step)];
}
