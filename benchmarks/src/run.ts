import type { Engine } from "@corner-suite/engine";
import { VERSION } from "@corner-suite/engine/version";
import { countOf } from "@corner-suite/simulation/chunks";
import { AnswersDiffer, mustAgree } from "./agreement.ts";
import { clockSeconds, secondsSince } from "./clock.ts";
import { compare } from "./compare.ts";
import { type Contestant, engineContestant, expertContestant } from "./contestant.ts";
import { Dropout, dissenters, type Guest, withDropout, withNote, withoutGuest } from "./guest.ts";
import { type Meter, splitMeter } from "./meter.ts";
import { isSameWork, type Measurement, planOf, quickestFirst } from "./plan.ts";
import {
  type BenchReport,
  type Comparison,
  type ContestantSpeed,
  type Environment,
  REPORT_FORMAT,
  type Tail,
} from "./report.ts";
import { measureScaling, type Pool } from "./scaling.ts";
import type { BenchSettings, ProgramName } from "./settings.ts";
import { measureTail } from "./tail.ts";
import { workInWords } from "./wording.ts";
import type { Terms } from "./workloads.ts";

export type { Guest, Pool };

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
  /** An engine of another build of this package. It takes the place of all but the engine that the settings name. */
  readonly otherBuild?: Engine | undefined;
  readonly guests?: readonly Guest[];
  /** Has every program that the settings name. */
  readonly programs?: Partial<Record<ProgramName, (terms: Terms) => Contestant>>;
  outputContestants?(engine: Engine, step: Measurement): Contestant[];
  openPool(engine: string, workers: number): Promise<Pool>;
  onProgress?(progress: BenchProgress): void;
  /** Takes the partial report each time that it grows. */
  onReport?(report: BenchReport): void;
}

const PROGRESS_SECONDS = 0.1;

/** Measures all that the settings ask for, unless two answers differ first. */
export async function runBench(settings: BenchSettings, host: BenchHost): Promise<BenchReport> {
  const steps = host.onReport ? quickestFirst(planOf(settings)) : planOf(settings);
  const run = new Run(settings, host);
  const meters = splitMeter(
    progressMeter(host),
    steps.map(({ seconds }) => seconds),
  );
  try {
    for (const [index, step] of steps.entries())
      await run.take(step, (share, activity) => meters[index](share, `${workInWords(step)}: ${activity}`));
  } catch (error) {
    if (!(error instanceof AnswersDiffer)) throw error;
    run.update({
      agree: false,
      disagreement: error.disagreement,
      comparisons: [],
      tails: [],
      scalings: [],
      outputs: [],
    });
  }
  return { ...run.report, partial: false };
}

/** A report as it grows, step by step. */
class Run {
  report: BenchReport;
  private readonly began = performance.now();
  private readonly engine: Engine;
  /** Those that have given no wrong answer. */
  private guests: readonly Guest[];

  constructor(
    settings: BenchSettings,
    private readonly host: BenchHost,
  ) {
    this.engine = host.engines.find(({ name }) => name === settings.engine) as Engine;
    this.guests = host.guests ?? [];
    const engines = host.otherBuild ? [this.engine, host.otherBuild] : host.engines;
    this.report = {
      format: REPORT_FORMAT,
      version: VERSION,
      environment: { ...host.machine, clockSeconds: clockSeconds() },
      settings,
      engines: [...engines, ...this.guests.map(({ report }) => report)].map(({ name }) => name),
      guests: this.guests.map(({ report }) => report),
      agree: null,
      disagreement: null,
      comparisons: [],
      tails: [],
      scalings: [],
      outputs: [],
      partial: true,
      seconds: 0,
    };
  }

  update(changes: Partial<BenchReport>): void {
    this.report = { ...this.report, ...changes, seconds: secondsSince(this.began) };
    this.host.onReport?.(this.report);
  }

  async take(step: Measurement, meter: Meter): Promise<void> {
    const { engine, host } = this;
    const { settings, environment, comparisons, tails, scalings } = this.report;
    const earlier = comparisons.find((comparison) => isSameWork(comparison, step));
    if (step.kind === "scaling") {
      await measureScaling(step, {
        engine: engine.name,
        dealsPerSecond: earlier?.speeds.find(({ name }) => name === engine.name)?.dealsPerSecond ?? 0,
        mostWorkers: settings.workers,
        openPool: (workers) => host.openPool(engine.name, workers),
        meter,
        onUpdate: (scaling) => this.update({ scalings: [...scalings, scaling] }),
      });
    } else if (step.kind === "outputs" && host.outputContestants) {
      const comparison = await compare(step, host.outputContestants(engine, step), meter, () => {});
      this.update({ outputs: [...this.report.outputs, comparison] });
    } else if (step.kind === "tail") {
      const keep = (tail: Tail): void => this.update({ tails: [...tails, tail] });
      keep(await measureTail(step, engine, environment.clockSeconds, meter, host.onReport && keep));
    } else if (!step.refines || earlier?.deals !== countOf(step.deals)) {
      const place = step.refines && earlier ? comparisons.indexOf(earlier) : comparisons.length;
      await this.race(step, place, meter, step.kind === "engines" ? this.guests : []);
    }
  }

  /** A guest that goes wrong is taken out, and the others start again without it. */
  private async race(step: Measurement, place: number, meter: Meter, guests: readonly Guest[]): Promise<void> {
    const [first, ...rest] = this.ownContestants(step);
    const contestants = [first, ...guests.flatMap((guest) => this.enter(guest, step)), ...rest];
    const isCompared = ({ decided }: ContestantSpeed, index: number): boolean =>
      decided > 0 && mustAgree(step, contestants[index]);
    const keep = (comparison: Comparison): void =>
      this.update({
        comparisons: this.report.comparisons.toSpliced(place, 1, comparison),
        agree: this.report.agree ?? (comparison.speeds.filter(isCompared).length > 1 || null),
      });
    try {
      keep(await compare(step, contestants, meter, keep));
    } catch (error) {
      const out = this.takeOut(step, error);
      await this.race(
        step,
        place,
        meter,
        guests.filter(({ report }) => !out.includes(report.name)),
      );
    }
  }

  private ownContestants(step: Measurement): Contestant[] {
    const { engines, otherBuild, programs } = this.host;
    const enter = (engine: Engine): Contestant => engineContestant(engine, step.workload, step);
    const program = programs?.[step.kind as ProgramName];
    const players = step.kind === "baseline" ? [expertContestant(this.engine, step)] : [];
    if (program) return [enter(this.engine), ...players, program(step)];
    return otherBuild ? [enter(this.engine), { ...enter(otherBuild), hasOwnPlayers: true }] : engines.map(enter);
  }

  private enter(guest: Guest, step: Measurement): Contestant[] {
    const entry = guest.enter(step);
    if (typeof entry !== "string") return [entry];
    this.update(withNote(this.report, guest.report.name, entry));
    return [];
  }

  /** The names of the guests that are to blame for an error. It is thrown on if none is. */
  private takeOut(step: Measurement, error: unknown): string[] {
    if (error instanceof Dropout) {
      this.update(withDropout(this.report, step, error));
      return [error.guest];
    }
    // With one guest the race is about it, and nothing is left to report.
    if (!(error instanceof AnswersDiffer) || this.report.guests.length < 2) throw error;
    const names = dissenters(this.report, error.disagreement);
    if (names.length === 0) throw error;
    for (const name of names) this.update(withoutGuest(this.report, name, error.disagreement));
    this.guests = this.guests.filter(({ report }) => !names.includes(report.name));
    return names;
  }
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
