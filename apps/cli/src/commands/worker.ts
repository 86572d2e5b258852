import { DEFAULT_LOCK_SECONDS, parseSeconds, parseWorkers } from "@corner-suite/simulation/limits";
import type { Command } from "commander";
import { hidePasswords } from "../simulate/hide-passwords.ts";
import type { WorkerFlags } from "../worker/run.ts";

export function addWorkerCommand(program: Command): void {
  hidePasswords(program.command("worker"))
    .description("work for the runs that simulate --redis submits, until stopped")
    .requiredOption("--redis <url>", "the Redis or Valkey server, as redis://HOST:PORT")
    .option("--workers <n>", "how many threads play (default: one a core)", parseWorkers)
    .option(
      "--lock-seconds <seconds>",
      "how long after this worker falls silent its chunks go to others",
      parseSeconds,
      DEFAULT_LOCK_SECONDS,
    )
    .action(async (flags: WorkerFlags) => {
      const { runWorkerCommand } = await import("../worker/run.ts");
      await runWorkerCommand(flags);
    });
}
