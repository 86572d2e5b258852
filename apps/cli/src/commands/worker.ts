import { DEFAULT_LOCK_SECONDS, parseSeconds, parseWorkers } from "@corner-suite/simulation/limits";
import type { Command } from "commander";
import { addRedisTlsFlags } from "../simulate/redis-flags.ts";
import { examples } from "../usage.ts";
import type { WorkerFlags } from "../worker/run.ts";

const EXAMPLES = examples(
  ["worker --redis redis://localhost:6379", "on every core"],
  ["worker --redis rediss://HOST --workers 4", "on four, over TLS"],
);

const CLOSING_HELP = "\nThe server's password may be in the URL, or in CORNER_SUITE_REDIS_PASSWORD.";

export function addWorkerCommand(program: Command): void {
  const command = program
    .command("worker")
    .summary("work for the runs that simulate --redis submits, until stopped")
    .description("Play deals for the runs that simulate --redis submits, until stopped.")
    .requiredOption("--redis <url>", "the Redis or Valkey server, as redis://HOST:PORT")
    .option("--workers <n>", "how many threads play (default: one a core)", parseWorkers)
    .option(
      "--lock-seconds <seconds>",
      "how long after this worker falls silent its chunks go to others",
      parseSeconds,
      DEFAULT_LOCK_SECONDS,
    )
    .addHelpText("after", `${EXAMPLES}\n${CLOSING_HELP}`)
    .action(async (flags: WorkerFlags) => {
      const { runWorkerCommand } = await import("../worker/run.ts");
      await runWorkerCommand(flags);
    });
  addRedisTlsFlags(command);
}
