import { existsSync } from "node:fs";
import { type Deal, parseDeal } from "@corner-suite/deal-files";
import {
  dealPosition,
  type Engine,
  formatPosition,
  InputError,
  type Position,
  type RuleChoice,
  type View,
} from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { startPosition } from "@corner-suite/engine/position";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { readDealInput } from "../deal-input.ts";
import { readPositionInput } from "../position-input.ts";

export interface PuzzleFlags extends RuleChoice {
  readonly file?: readonly string[];
  readonly position?: string;
}

/** Something to solve, with its name in a sentence and the fields that name it in JSON. */
export interface Puzzle {
  readonly name: string;
  readonly start: Position;
  readonly fields: Readonly<Record<string, unknown>>;
}

type NamedDeal = Deal & { readonly line?: number };

/** All input is checked at once, but each puzzle is dealt only when it is called for: a file may hold millions. */
export async function chosenPuzzles(
  words: readonly string[],
  flags: PuzzleFlags,
  engine: Engine,
): Promise<(() => Puzzle)[]> {
  const { file, position } = flags;
  const rules = resolveRules(flags);
  if (position !== undefined && file) throw new InputError("bad-usage", "Give either --position or --file, not both.");
  if (position !== undefined) return positionPuzzles(await readPositionInput(position, flags), words);
  return (await chosenDeals(words, file)).map((deal) => () => {
    const cards = deal.cards ?? engine.deal(deal.number);
    const fields = { deal: deal.number?.toString(), cards };
    return { name: nameOf(deal), start: startPosition(rules, cards), fields };
  });
}

function positionPuzzles(given: Position | View, words: readonly string[]): (() => Puzzle)[] {
  const position = formatPosition(given);
  const stray = words.find((word) => !isNumber(word));
  if (stray !== undefined)
    throw new InputError("bad-usage", `${quote(stray)} is not a deal number. Put the whole position in quotes.`);
  if ("stock" in given && words.length > 0)
    throw new InputError("bad-usage", "The position has a stock. Remove either that or the deal number.");
  if (words.length > 0) {
    return words.map(parseDeal).map(({ number }) => () => ({
      name: `Deal ${number} of the position`,
      start: dealPosition(given, number as number),
      fields: { position, future: String(number) },
    }));
  }
  // One card has only one order.
  if ("unseen" in given && given.unseen.length > 1) {
    const cures = 'List them after "; stock", or add a deal number to take their order from';
    const advice = "For the chance to win with the order unknown, use advise.";
    throw new InputError("bad-usage", `The solver needs the order of the undrawn cards. ${cures}. ${advice}`);
  }
  const start = "stock" in given ? given : dealPosition(given, 0);
  return [() => ({ name: "The position", start, fields: { position } })];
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
    return words.every(isNumber) ? words.map(parseDeal) : [parseDeal(words.join(" "))];
  } catch (error) {
    if (first !== "-" && !existsSync(first)) throw error;
    throw new InputError("bad-usage", `${quote(first)} is not a deal. To read deals from it, put --file before it.`);
  }
}

function isNumber(word: string): boolean {
  return /^-?[\d.,]+$/.test(word);
}

function nameOf({ number, line }: NamedDeal): string {
  if (number !== undefined) return `Deal ${number}`;
  return line === undefined ? "The deal" : `The deal on line ${line}`;
}
