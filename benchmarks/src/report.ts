import type { RuleSetName, Verdict } from "@corner-suite/engine";
import type { WinRate } from "@corner-suite/simulation/chunks";
import type { BenchSettings } from "./settings.ts";
import type { WorkloadName } from "./workloads.ts";

export const REPORT_FORMAT = 1;

/** What the command prints as JSON, and the page downloads. */
export interface BenchReport {
  readonly format: typeof REPORT_FORMAT;
  readonly version: string;
  readonly environment: Environment;
  readonly settings: BenchSettings;
  /** The reference engine is alone where WebAssembly cannot run. */
  readonly engines: readonly string[];
  readonly guests: readonly GuestReport[];
  /** Null until the answers of two engines have been compared. */
  readonly agree: boolean | null;
  /** When there is one, the four lists are empty: the speed of a wrong answer means nothing. */
  readonly disagreement: Disagreement | null;
  readonly comparisons: readonly Comparison[];
  readonly tails: readonly Tail[];
  readonly scalings: readonly Scaling[];
  /** Simulations with each output, beside one with none. */
  readonly outputs: readonly Comparison[];
  readonly partial: boolean;
  readonly seconds: number;
}

/** An engine that was given as a command. */
export interface GuestReport {
  readonly name: string;
  readonly command: readonly string[];
  /** Null unless the suite was run on it. */
  readonly conformance: Readonly<{ ok: boolean } & Record<"passed" | "failed" | "skipped" | "unknown", number>> | null;
  /** Whether it broke down or gave a wrong answer in the race. */
  readonly failed: boolean;
  /** Why it is missing from a comparison. */
  readonly notes: readonly string[];
}

export interface Environment {
  /** Node and its version, or a browser's user agent. */
  readonly runtime: string;
  readonly processor: string | null;
  readonly cores: number;
  /** The shortest time that the clock can show. */
  readonly clockSeconds: number;
}

export interface Work {
  readonly workload: WorkloadName;
  readonly rules: RuleSetName;
  readonly piles: number;
}

/** What a figure rests on. */
export interface Basis extends Work {
  /** Null for the list of hard deals. */
  readonly from: string | null;
  readonly deals: number;
}

export interface Speed {
  readonly dealsPerSecond: number;
  /** The half-width of the 95% interval, as a fraction of the figure. */
  readonly margin: number;
  /** How many times the deals were played on the clock. */
  readonly passes: number;
}

export interface Ratio {
  readonly ratio: number;
  readonly ratioMargin: number;
}

export interface ContestantSpeed extends Speed {
  readonly name: string;
  /** To the last contestant of the comparison. Null where one of the two gave up on too much for it to be fair. */
  readonly ratio: number | null;
  readonly ratioMargin: number | null;
  /** The deals that it did not give up on. */
  readonly decided: number;
  /** The deals that it gave up on. */
  readonly unknown: number;
  /** The deals that it won or found winnable. Null where no games are played. */
  readonly won: number | null;
  /** How a guest was asked: in batches, or with a request for each deal, which also times the pipe. */
  readonly via: "batch" | "requests" | null;
}

export interface Comparison extends Basis {
  readonly speeds: readonly ContestantSpeed[];
  /** The first few deals that some contestant gave up on. */
  readonly undecided: readonly string[];
}

export interface Disagreement extends Work {
  readonly deal: string;
  /** In words, by contestant. */
  readonly answers: Readonly<Record<string, string>>;
}

export interface SlowDeal {
  readonly deal: string;
  readonly seconds: number;
  readonly verdict: Verdict;
  readonly states: number;
}

/** The deals that took at least `least` seconds and less than `most`. */
export interface TimeBin {
  readonly least: number;
  readonly most: number;
  readonly deals: number;
}

/** The seconds that one call of `solve` takes. */
export interface Tail extends Basis {
  readonly engine: string;
  readonly unknown: number;
  readonly median: number;
  readonly p99: number;
  readonly worst: number;
  readonly slowest: readonly SlowDeal[];
  readonly histogram: readonly TimeBin[];
}

/** The ratio is to one worker. */
export interface WorkerSpeed extends Speed, Ratio {
  readonly workers: number;
}

export interface Scaling extends Basis {
  readonly engine: string;
  readonly speeds: readonly WorkerSpeed[];
  /** The win rate as deals were added. The last entry covers them all. */
  readonly convergence: readonly WinRate[];
}
