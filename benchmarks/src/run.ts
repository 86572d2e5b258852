import type { Engine } from "@corner-suite/engine";
import { VERSION } from "@corner-suite/engine/version";
import { clockSeconds, secondsSince } from "./clock.ts";
import { compare } from "./compare.ts";
import { type Contestant, engineContestant, expertContestant } from "./contestant.ts";
import { type Meter, splitMeter } from "./meter.ts";
import { isSameWork, planOf, type Step } from "./plan.ts";
import { type BenchReport, type Comparison, type Disagreement, type Environment, REPORT_FORMAT } from "./report.ts";
import { measureScaling, type Pool } from "./scaling.ts";
import type { BenchSettings, ProgramName } from "./settings.ts";
import { measureTail } from "./tail.ts";
import { workInWords } from "./wording.ts";
import type { Terms } from "./workloads.ts";

export type { Pool };

export interface BenchProgress {
  /** How much of the run is done, from 0 to 1. */
  readonly share: number;
  readonly words: string;
}

/** What differs between Node and a browser. */
export interface BenchHost {
  readonly machine: Omit<Environment, "clockSeconds">;
  /** The fastest first. One of them is the engine that the settings name. */
  readonly engines: readonly Engine[];
  /** Has every program that the settings name. */
  readonly programs?: Partial<Record<ProgramName, (terms: Terms) => Contestant>>;
  openPool(engine: string, workers: number): Promise<Pool>;
  onProgress?(progress: BenchProgress): void;
  /** Takes the partial report each time that it grows. */
  onReport?(report: BenchReport): void;
}

const PROGRESS_SECONDS = 0.1;

/** Measures all that the settings ask for, unless two answers differ first. */
export async function runBench(settings: BenchSettings, host: BenchHost): Promise<BenchReport> {
  const steps = planOf(settings);
  const began = performance.now();
  let report = emptyReport(settings, host);
  const update = (changes: Partial<BenchReport>): void => {
    report = { ...report, ...changes, seconds: secondsSince(began) };
    host.onReport?.(report);
  };
  const meters = splitMeter(
    progressMeter(host),
    steps.map(({ seconds }) => seconds),
  );
  for (const [index, step] of steps.entries()) {
    const work = workInWords(step);
    await takeStep(step, host, report, (share, activity) => meters[index](share, `${work}: ${activity}`), update);
    if (report.disagreement) break;
  }
  return { ...report, partial: false };
}

function emptyReport(settings: BenchSettings, { machine, engines }: BenchHost): BenchReport {
  return {
    format: REPORT_FORMAT,
    version: VERSION,
    environment: { ...machine, clockSeconds: clockSeconds() },
    settings,
    engines: engines.map(({ name }) => name),
    agree: null,
    disagreement: null,
    comparisons: [],
    tails: [],
    scalings: [],
    partial: true,
    seconds: 0,
  };
}

async function takeStep(
  step: Step,
  host: BenchHost,
  { settings, environment, comparisons, tails, scalings, agree }: BenchReport,
  meter: Meter,
  update: (changes: Partial<BenchReport>) => void,
): Promise<void> {
  const engine = host.engines.find(({ name }) => name === settings.engine) as Engine;
  const withhold = (disagreement: Disagreement): void =>
    update({ agree: false, disagreement, comparisons: [], tails: [], scalings: [] });
  if (step.kind === "scaling") {
    return measureScaling(step, {
      engine: engine.name,
      dealsPerSecond: speedSoFar(comparisons, step, engine),
      mostWorkers: settings.workers,
      openPool: (workers) => host.openPool(engine.name, workers),
      meter,
      onUpdate: (scaling) => update({ scalings: [...scalings, scaling] }),
    });
  }
  if (step.kind === "tail") {
    const tail = await measureTail(step, engine, environment.clockSeconds, meter);
    return "answers" in tail ? withhold(tail) : update({ tails: [...tails, tail] });
  }
  const contestants = contestantsOf(step, host, engine);
  const comparison = await compare(step, contestants, meter);
  if ("answers" in comparison) return withhold(comparison);
  update({ comparisons: [...comparisons, comparison], agree: contestants.length > 1 || agree });
}

function speedSoFar(comparisons: readonly Comparison[], step: Step, engine: Engine): number {
  const speeds = comparisons.find((comparison) => isSameWork(comparison, step))?.speeds;
  return speeds?.find(({ name }) => name === engine.name)?.dealsPerSecond ?? 0;
}

function contestantsOf(step: Step, { engines, programs }: BenchHost, chosen: Engine): Contestant[] {
  const program = programs?.[step.kind as ProgramName];
  if (!program) return engines.map((engine) => engineContestant(engine, step.workload, step));
  const players = step.kind === "baseline" ? [expertContestant(chosen, step)] : [];
  return [engineContestant(chosen, step.workload, step), ...players, program(step)];
}

/** Steps report far more often than anyone can read. */
function progressMeter(host: BenchHost): Meter {
  let last = Number.NEGATIVE_INFINITY;
  return (share, words) => {
    if (secondsSince(last) < PROGRESS_SECONDS) return;
    last = performance.now();
    host.onProgress?.({ share, words });
  };
}
