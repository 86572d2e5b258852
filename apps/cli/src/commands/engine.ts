import { MAX_LINE_MIB, MAX_PERFT_POSITIONS } from "@corner-suite/protocol";
import type { Command } from "commander";
import { type CommonFlags, engineFlag } from "../flags.ts";
import { printJson } from "../output.ts";

const HELP = `
Reads one JSON object a line on standard input, and answers each with one line.
The ops are hello, deal, play, perft, solve, choose, batch and prove. A line may hold ${MAX_LINE_MIB} MiB,
and a perft may visit ${MAX_PERFT_POSITIONS.toLocaleString("en")} positions.

Example:
  echo '{"id":1,"op":"deal","deal":"6"}' | corner-suite engine`;

export function addEngineCommand(program: Command): void {
  program
    .command("engine")
    .description("serve the engine protocol on standard input and output")
    .addOption(engineFlag())
    .addHelpText("after", HELP)
    .action(async (flags: Pick<CommonFlags, "engine">) => {
      const { serve } = await import("@corner-suite/protocol/serve");
      const { loadEngine } = await import("@corner-suite/engine-wasm/load-engine");
      for await (const answer of serve(await loadEngine(flags.engine), process.stdin)) await printJson(answer);
    });
}
