import type { Command } from "commander";
import { budgetFlag, type CommonFlags, engineFlag, formatFlag } from "../flags.ts";

export type ReviewFlags = Pick<CommonFlags, "engine" | "format" | "budget">;

export function addReviewCommand(program: Command): void {
  program
    .command("review")
    .description("explain a saved game: where it was lost, and whether that was bad luck")
    .argument("<file>", "a saved game, as the game's page exports it; - is standard input")
    .addOption(engineFlag())
    .addOption(budgetFlag())
    .addOption(formatFlag())
    .action(async (file: string, flags: ReviewFlags) => {
      const { runReview } = await import("../review/run-review.ts");
      await runReview(file, flags);
    });
}
