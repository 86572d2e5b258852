import { plural } from "@corner-suite/report/wording";
import { runWorker, type WorkerOptions } from "@corner-suite/simulation";
import { printMessage } from "../output.ts";
import { untilInterrupted } from "../simulate/interrupt.ts";

export async function runWorkerCommand(flags: WorkerOptions): Promise<void> {
  const { deals, chunks } = await untilInterrupted((signal) => runWorker({ ...flags, signal, onNotice: printMessage }));
  printMessage(`Stopped, after ${plural(deals, "deal")} in ${plural(chunks, "chunk")}.`);
}
