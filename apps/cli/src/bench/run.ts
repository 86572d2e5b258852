import { availableParallelism, cpus } from "node:os";
import { type BenchProgress, type Pool, runBench } from "@corner-suite/benchmarks";
import { type ProgramFlags, programsOf } from "@corner-suite/benchmarks/native";
import { outputContestants } from "@corner-suite/benchmarks/outputs";
import type { BenchReport } from "@corner-suite/benchmarks/report";
import { type BenchSettings, CHOICES, type Choice, type ProgramName } from "@corner-suite/benchmarks/settings";
import { disagreementInWords } from "@corner-suite/benchmarks/wording";
import { CornerSuiteError, InputError, type RuleSetName } from "@corner-suite/engine";
import { DEFAULT_PILES, DEFAULT_RULE_SET } from "@corner-suite/engine/rule-sets";
import { ENGINE_NAMES, type EngineName } from "@corner-suite/engine-wasm/engine-names";
import { loadEngine } from "@corner-suite/engine-wasm/load-engine";
import { ThreadPool, threadsFor } from "@corner-suite/simulation/threads";
import type { CommonFlags } from "../flags.ts";
import { printJson, printLine } from "../output.ts";
import { type GuestFlags, splitCommands, withGuests } from "./guests.ts";
import { loadOtherBuild } from "./other-build.ts";
import { reportAsText } from "./text.ts";

export interface BenchFlags extends GuestFlags, ProgramFlags, Pick<CommonFlags, "engine" | "format" | "budget"> {
  readonly workload?: readonly Choice[];
  readonly rules?: readonly RuleSetName[];
  readonly piles?: readonly number[];
  readonly from: number;
  readonly deals?: number;
  readonly seconds: number;
  readonly workers?: number;
  readonly against?: string;
  readonly reference: boolean;
}

const PROGRAM_NAMES: readonly ProgramName[] = ["baseline", "solvitaire"];

export async function runBenchCommand(words: readonly string[], flags: BenchFlags): Promise<void> {
  const commands = splitCommands(words);
  const settings = settingsOf(flags, commands.length > 0 || flags.against !== undefined);
  const host = {
    machine: {
      runtime: `Node ${process.versions.node}`,
      processor: cpus()[0]?.model ?? null,
      cores: availableParallelism(),
    },
    programs: await programsOf(flags),
    engines: await Promise.all(engineNamesOf(flags).map(loadEngine)),
    otherBuild: flags.against === undefined ? undefined : await loadOtherBuild(flags.against, flags.engine),
    outputContestants,
    openPool,
    onProgress: showProgress,
  };
  if (commands.length > 0) showLine("Starting the engines…");
  const names = [...ENGINE_NAMES, host.otherBuild?.name ?? ""];
  const report = await withGuests(commands, flags, names, (guests) => runBench(settings, { ...host, guests })).finally(
    () => showLine(""),
  );
  if (flags.format === "json") await printJson(report);
  if (report.disagreement) throw new CornerSuiteError("disagreement", disagreementInWords(report.disagreement));
  if (flags.format === "text") await printLine(reportAsText(report));
  checkGuests(report);
}

/** The others' figures stand, but the run has not done what was asked of it. */
function checkGuests({ guests, comparisons }: BenchReport): void {
  const wasTimed = (name: string): boolean => comparisons.some(({ speeds }) => speeds.some((row) => row.name === name));
  const problems = guests
    .filter(({ name, failed }) => failed || !wasTimed(name))
    .map(({ name, failed, notes }) =>
      [`${name} ${failed ? "went wrong" : "could not be timed"}.`, ...notes].join("\n"),
    );
  if (problems.length > 0) throw new CornerSuiteError("engine-failed", problems.join("\n\n"));
}

function engineNamesOf({ engine, reference }: BenchFlags): EngineName[] {
  const names = ENGINE_NAMES.filter((name) => reference || name !== "reference");
  if (names.includes(engine)) return names;
  throw new InputError("bad-flags", "--no-reference leaves out the engine that --engine names. Drop one of them.");
}

function settingsOf(flags: BenchFlags, hasRivals: boolean): BenchSettings {
  const { rules = null, piles = [DEFAULT_PILES], deals = null, engine, budget, seconds } = flags;
  const [workloads, from, workers] = [workloadsOf(flags, hasRivals), String(flags.from), threadsFor(flags.workers)];
  return { workloads, rules, piles, from, deals, workers, engine, budget, seconds };
}

/** A program is measured whenever its path is given. */
function workloadsOf(flags: BenchFlags, hasRivals: boolean): Choice[] {
  const { workload, rules = [DEFAULT_RULE_SET], piles = [DEFAULT_PILES] } = flags;
  return CHOICES.filter((choice) => {
    const program = PROGRAM_NAMES.find((name) => name === choice);
    if (program && flags[program] === undefined && workload?.includes(program))
      throw new InputError("bad-workload", `The ${program} workload needs the program's path: add --${program} PATH.`);
    if (program) return flags[program] !== undefined;
    if (workload) return workload.includes(choice);
    // These are no race.
    if (choice === "tail" || choice === "scaling" || choice === "outputs") return !hasRivals;
    // The hard deals are hard in the default game only.
    return choice !== "hard" || (rules.includes(DEFAULT_RULE_SET) && piles.includes(DEFAULT_PILES));
  });
}

async function openPool(name: string, workers: number): Promise<Pool> {
  const engine = name as EngineName;
  const pool = new ThreadPool(workers);
  await pool.prepare(engine);
  return { threads: () => workers, run: (chunk) => pool.run({ engine, chunk }), close: () => pool.close() };
}

function showProgress({ share, words }: BenchProgress): void {
  showLine(`${`${Math.floor(share * 100)}%`.padStart(4)}  ${words}`);
}

/** Rewrites one line, on a terminal only. A progress bar's timer would never fire while an engine is at work. */
function showLine(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.write(text.slice(0, (stderr.columns || 80) - 1));
  stderr.clearLine(1);
}
