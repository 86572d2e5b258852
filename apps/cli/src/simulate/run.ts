import type { SimulationResult, SweepOptions } from "@corner-suite/simulation";
import { codeOf, resultsAsText, runSimulation } from "@corner-suite/simulation/command";
import type { Format } from "../flags.ts";
import { printJson, printLine } from "../output.ts";
import { statusAfter, untilInterrupted } from "./interrupt.ts";
import { ProgressBar } from "./progress-bar.ts";

export interface SimulateFlags extends SweepOptions {
  readonly format: Format;
  readonly file?: string;
  readonly report?: string;
}

/** An unfinished checkpoint of another revision is input that the command cannot go on with. */
const EXIT_OUTDATED = 2;

export async function runSimulateCommand({ format, file, report, ...flags }: SimulateFlags): Promise<void> {
  const options = file === undefined ? flags : { ...flags, from: undefined, deals: await readDeals(file) };
  const bar = new ProgressBar();
  await untilInterrupted(async (signal) => {
    let results: SimulationResult[] = [];
    // The results are printed last, since a pipe that closes early ends the program.
    await runSimulation(
      { ...options, signal, onProgress: (progress) => bar.show(progress), onNotice: (message) => bar.notice(message) },
      { dealFile: file, report, onResults: (found) => (results = found) },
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

async function printResults(results: readonly SimulationResult[], format: Format): Promise<void> {
  if (format === "text") return printLine(resultsAsText(results));
  for (const { details: _, ...summary } of results) await printJson(summary);
}

function adviceAfterInterrupt({ checkpoint, redis }: SweepOptions): string {
  if ((checkpoint ?? redis) === undefined)
    return "Stopped. A run with --checkpoint FILE can go on later from where it stops.";
  return "Stopped. The same command goes on from here.";
}
