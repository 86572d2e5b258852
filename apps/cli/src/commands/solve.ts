import type { Command } from "commander";
import { commonFlags } from "../common-flags.ts";
import { positionFlag } from "../flags.ts";
import type { SolveFlags } from "../solve/solve-deals.ts";
import { examples } from "../usage.ts";

const EXAMPLES = examples(
  ["solve 6", "the winning game"],
  ["solve 1 --rules waste --piles 7", "under house rules"],
  ["solve --file deals.csv --format json", "one JSON line a deal"],
  ['solve --position "KH QS / 7C" 5', "from a position, with the rest in the order of deal 5"],
);

export function addSolveCommand(program: Command): void {
  const command = program
    .command("solve")
    .summary("show how to win a deal, or why it cannot be won")
    .description("Decide whether each deal can be won with the order of the stock known, and show how or why not.")
    .argument("[deal...]", "deal numbers, or the 52 cards of one deal")
    .option("--file <file>", "read the deals from a file; - is standard input", collect)
    .addOption(positionFlag())
    .addHelpText("after", EXAMPLES)
    .action(async (words: string[], flags: SolveFlags) => {
      const { solveDeals } = await import("../solve/solve-deals.ts");
      await solveDeals(words, flags);
    });
  for (const flag of commonFlags()) command.addOption(flag);
}

function collect(path: string, earlier: readonly string[] = []): string[] {
  return [...earlier, path];
}
