import type { Command } from "commander";
import { type CommonFlags, formatFlag } from "../flags.ts";
import { examples } from "../usage.ts";

const EXAMPLES = examples(
  ["solve 1 6 --format json | corner-suite verify -", "check a loss and a win"],
  ["verify verdicts.jsonl --format json", "one JSON line a claim"],
);

export function addVerifyCommand(program: Command): void {
  program
    .command("verify")
    .summary("check the solver's verdicts, without the solver")
    .description("Check the JSON lines of solve: a win or a best score by replaying it, and a loss by its proof.")
    .argument("<file>", "the lines to check; - is standard input")
    .addOption(formatFlag())
    .addHelpText("after", EXAMPLES)
    .action(async (path: string, { format }: Pick<CommonFlags, "format">) => {
      const { verifyLines } = await import("../verify/verify-lines.ts");
      await verifyLines(path, format);
    });
}
