import type { RuleSetName, View } from "@corner-suite/engine";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import type { SimulationResult, SweepOptions } from "@corner-suite/simulation";
import { codeOf, resultsAsCsv, resultsAsText, runSimulation } from "@corner-suite/simulation/command";
import type { Format } from "../flags.ts";
import { printJson, printLine } from "../output.ts";
import { statusAfter, untilInterrupted } from "./interrupt.ts";
import { ProgressBar } from "./progress-bar.ts";

export interface SimulateFlags extends SweepOptions {
  readonly rules?: readonly RuleSetName[];
  readonly piles?: readonly number[];
  readonly player?: readonly string[];
  readonly position?: string;
  readonly format: Format | "csv";
  readonly file?: string;
  readonly report?: string;
}

/** An unfinished checkpoint of another revision is input that the command cannot go on with. */
const EXIT_OUTDATED = 2;

export async function runSimulateCommand(flags: SimulateFlags, command: readonly string[]): Promise<void> {
  const { format, file, report, position, player = [] } = flags;
  const options: SweepOptions = {
    ...flags,
    ...(file !== undefined && { deals: await readDeals(file) }),
    ...(position !== undefined && { position: await readPosition(position, flags) }),
    ...(command.length > 0 && { player: [...player, { command }] }),
  };
  const bar = new ProgressBar();
  await untilInterrupted(async (signal) => {
    let results: SimulationResult[] = [];
    // The results are printed last, since a pipe that closes early ends the program.
    await runSimulation(
      { ...options, signal, onProgress: (progress) => bar.show(progress), onNotice: (message) => bar.notice(message) },
      { dealFile: file, positionFile: position, report, onResults: (found) => (results = found) },
    )
      .catch(unlessPipeClosed)
      .finally(() => bar.hide())
      .finally(() => results.length > 0 && printResults(results, format));
    if (results.length === 0) return;
    const [{ partial, outdated }] = results;
    if (!partial) return;
    if (!outdated) bar.notice(adviceAfterInterrupt(flags));
    process.exitCode = outdated ? EXIT_OUTDATED : statusAfter(signal);
  });
}

/** A reader of the rows such as `head` has all that it wants. */
function unlessPipeClosed(error: Error): undefined {
  if (error.cause === undefined || codeOf(error.cause) !== "EPIPE") throw error;
  return undefined;
}

async function readDeals(file: string): Promise<SweepOptions["deals"]> {
  const { readDealInput } = await import("../deal-input.ts");
  return (await readDealInput(file)).map(({ number, cards }) => number ?? cards ?? []);
}

/** Under the game of a sweep that holds no drawn card at once, if it has one, so that the position suits them all. */
async function readPosition(text: string, { rules = [], piles }: SimulateFlags): Promise<SweepOptions["position"]> {
  const { readPositionInput } = await import("../position-input.ts");
  const holdingNone = rules.find((name) => resolveRules({ rules: name }).unplayable === "lose");
  return (await readPositionInput(text, {
    rules: holdingNone ?? rules[0],
    piles: piles && Math.max(...piles),
  })) as View;
}

async function printResults(results: readonly SimulationResult[], format: SimulateFlags["format"]): Promise<void> {
  if (format === "csv") return printLine(resultsAsCsv(results));
  if (format === "text") return printLine(resultsAsText(results));
  for (const { details: _, ...summary } of results) await printJson(summary);
}

function adviceAfterInterrupt({ checkpoint, redis }: SweepOptions): string {
  if ((checkpoint ?? redis) === undefined)
    return "Stopped. A run with --checkpoint FILE can go on later from where it stops.";
  return "Stopped. The same command goes on from here.";
}
