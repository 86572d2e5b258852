import { MAX_DEAL_NUMBER, parseDealNumber } from "@corner-suite/engine/deal";
import type { Command } from "commander";
import { type CommonFlags, engineFlag, formatFlag } from "../flags.ts";
import { printJson, printLine } from "../output.ts";
import { examples } from "../usage.ts";

export function addDealCommand(program: Command): void {
  program
    .command("deal")
    .summary("print the cards of a numbered deal")
    .description("Print the cards of a numbered deal, in the order that they are drawn.")
    .argument("<number>", `a deal number, 0 to ${MAX_DEAL_NUMBER}`, parseDealNumber)
    .addOption(engineFlag())
    .addOption(formatFlag())
    .addHelpText("after", examples(["deal 6", "one line of 52 cards"], ["deal 6 --format json", "the same as JSON"]))
    .action(printDeal);
}

async function printDeal(number: number, flags: Pick<CommonFlags, "engine" | "format">): Promise<void> {
  const { loadEngine } = await import("@corner-suite/engine-wasm/load-engine");
  const cards = (await loadEngine(flags.engine)).deal(number);
  await (flags.format === "json" ? printJson({ deal: String(number), cards }) : printLine(cards.join(" ")));
}
