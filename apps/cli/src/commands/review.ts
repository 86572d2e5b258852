import type { Command } from "commander";
import { budgetFlag, engineFlag, formatFlag } from "../flags.ts";
import type { ReviewFlags } from "../review/run-review.ts";
import { examples } from "../usage.ts";

export function addReviewCommand(program: Command): void {
  program
    .command("review")
    .summary("explain where a saved game was lost, and why")
    .description(
      "Explain a saved game: whether it could be won, the first move that left no win, and whether that was bad luck.",
    )
    .argument("<file>", "a saved game, as the game's page exports it; - is standard input")
    .addOption(engineFlag())
    .addOption(budgetFlag())
    .addOption(formatFlag())
    .addHelpText("after", examples(["review game.json", "in words"], ["review game.json --format json", "as numbers"]))
    .action(async (file: string, flags: ReviewFlags) => {
      const { runReview } = await import("../review/run-review.ts");
      await runReview(file, flags);
    });
}
