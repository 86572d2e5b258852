import { plural } from "@corner-suite/report/wording";
import { runWorker, type WorkerOptions } from "@corner-suite/simulation";
import { printMessage } from "../output.ts";
import { untilInterrupted } from "../simulate/interrupt.ts";

export type WorkerFlags = Omit<WorkerOptions, "signal" | "onNotice">;

export async function runWorkerCommand(flags: WorkerFlags): Promise<void> {
  const { deals, chunks } = await untilInterrupted((signal) => runWorker({ ...flags, signal, onNotice: printMessage }));
  printMessage(`Stopped, after ${plural(deals, "deal")} in ${plural(chunks, "chunk")}.`);
}
