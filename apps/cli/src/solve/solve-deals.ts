import { existsSync } from "node:fs";
import { shortSolution } from "@corner-suite/analysis/short-solution";
import { type Deal, parseDeal } from "@corner-suite/deal-files";
import { InputError, type Verdict } from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { loadEngine } from "@corner-suite/engine-wasm/load-engine";
import { readDealInput } from "../deal-input.ts";
import type { CommonFlags } from "../flags.ts";
import { printJson, printLine } from "../output.ts";
import { describeSolution, describeTally } from "./solution-text.ts";

export interface SolveFlags extends CommonFlags {
  readonly file?: readonly string[];
}

type NamedDeal = Deal & { readonly line?: number };

export async function solveDeals(words: readonly string[], flags: SolveFlags): Promise<void> {
  const { rules, piles, budget, format } = flags;
  const deals = await chosenDeals(words, flags.file);
  const engine = await loadEngine(flags.engine);
  const tally: Record<Verdict, number> = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (const deal of deals) {
    const game = { rules, piles, cards: deal.cards ?? engine.deal(deal.number) };
    const solution = shortSolution(engine, game, { budget });
    const { verdict, moves, states } = solution;
    tally[verdict]++;
    if (format === "json")
      await printJson({ deal: deal.number?.toString(), cards: game.cards, verdict, moves, states });
    else await printLine(describeSolution(nameOf(deal), game, solution, budget));
    if (format === "text" && verdict === "winnable" && deals.length > 1) await printLine("");
  }
  if (format === "text" && deals.length > 1) await printLine(describeTally(tally));
}

async function chosenDeals(words: readonly string[], paths: readonly string[] | undefined): Promise<NamedDeal[]> {
  if (words.length > 0 && paths) throw new InputError("bad-usage", "Give either a deal or --file, not both.");
  if (words.length > 0) return typedDeals(words);
  if (!paths)
    throw new InputError("bad-usage", "Give a deal number or 52 cards, as in solve 6, or a file with --file.");
  const files = [];
  for (const path of paths) files.push(await readDealInput(path));
  return files.flat();
}

function typedDeals(words: readonly string[]): Deal[] {
  const [first] = words;
  try {
    return words.every((word) => /^-?[\d.,]+$/.test(word)) ? words.map(parseDeal) : [parseDeal(words.join(" "))];
  } catch (error) {
    if (first !== "-" && !existsSync(first)) throw error;
    throw new InputError("bad-usage", `${quote(first)} is not a deal. To read deals from it, put --file before it.`);
  }
}

function nameOf({ number, line }: NamedDeal): string {
  if (number !== undefined) return `Deal ${number}`;
  return line === undefined ? "The deal" : `The deal on line ${line}`;
}
