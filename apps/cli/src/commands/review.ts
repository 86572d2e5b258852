import { PLAYER_NAMES, parsePlayerName, parseSeed } from "@corner-suite/engine/argument-checks";
import type { Command } from "commander";
import { commonFlags, noteRulesOfFile } from "../common-flags.ts";
import { precisionFlag } from "../flags.ts";
import type { ReviewFlags } from "../review/run-review.ts";
import { examples } from "../usage.ts";

const EXAMPLES = examples(
  ["review game.json", "in words"],
  ["review game.json --format json", "as numbers"],
  ["review --deal 6 --player greedy", "a built-in player's game"],
);

export function addReviewCommand(program: Command): void {
  const command = program
    .command("review")
    .summary("tell skill from luck in a game, and where it was lost")
    .description(
      "Explain a game: the chance to win at each draw, what luck and the moves did to it, and the first move that left no win.",
    )
    .argument("[file]", "a saved game, as the game's page exports it; - is standard input")
    .option("--deal <deal>", "review a built-in player's game of this deal: its number or its 52 cards")
    .option("--player <name>", `who plays --deal: ${PLAYER_NAMES.join(", ")} (default: expert)`, parsePlayerName)
    .option("--seed <n>", "seed of the random player (default: 0)", parseSeed)
    .addOption(precisionFlag())
    .addHelpText("after", EXAMPLES)
    .action(async (file: string | undefined, flags: ReviewFlags) => {
      const { runReview } = await import("../review/run-review.ts");
      await runReview(file, flags, (record) => noteRulesOfFile(command, record));
    });
  for (const flag of commonFlags()) command.addOption(flag);
}
