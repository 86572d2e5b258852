import type { WorkerOptions } from "@corner-suite/simulation";
import { WORKER_OPTIONS } from "@corner-suite/simulation/options";
import type { Command } from "commander";
import { addFlags, addTlsFlags } from "../simulate/option-flags.ts";
import { examples } from "../usage.ts";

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
    .addHelpText("after", `${EXAMPLES}\n${CLOSING_HELP}`)
    .action(async (flags: WorkerOptions) => {
      const { runWorkerCommand } = await import("../worker/run.ts");
      await runWorkerCommand(flags);
    });
  addFlags(command, WORKER_OPTIONS).options[0].makeOptionMandatory();
  addTlsFlags(command);
}
