import type { Command } from "commander";
import type { AdviseFlags } from "../advise/run-advise.ts";
import { noteRulesOfFile } from "../common-flags.ts";
import { engineFlag, formatFlag, pilesFlag, positionFlag, precisionFlag, rulesFlag } from "../flags.ts";
import { examples } from "../usage.ts";

const EXAMPLES = examples(
  ['advise --position "KH QS / 7C 6D / 9S; drawn 5H"', "for the cards on your table"],
  ["advise game.json", "for a saved game"],
  ["advise table.txt --rules hand", "for a file with a pile on each line"],
);

export function addAdviseCommand(program: Command): void {
  program
    .command("advise")
    .summary("give the chance to win a position, and what to play")
    .description("Give the chance to win without seeing the stock, the best plan for this turn, and its rivals.")
    .argument("[file]", "a saved game or a position; - is standard input")
    .addOption(positionFlag())
    .addOption(precisionFlag())
    .addOption(rulesFlag())
    .addOption(pilesFlag())
    .addOption(engineFlag())
    .addOption(formatFlag())
    .addHelpText("after", EXAMPLES)
    .action(async (file: string | undefined, flags: AdviseFlags, command: Command) => {
      const { runAdvise } = await import("../advise/run-advise.ts");
      await runAdvise(file, flags, (record) => noteRulesOfFile(command, record));
    });
}
