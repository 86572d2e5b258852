import { quote } from "./errors.ts";
import type { Position } from "./position.ts";
import { checkCards, checkPosition, checkView, PositionError } from "./position-checks.ts";
import { checkRuleChoice, type RuleChoice, type Rules } from "./rule-sets.ts";
import type { Table } from "./table.ts";
import type { View } from "./view.ts";

export const SECTIONS = ["drawn", "held", "stock"] as const;
export type Section = (typeof SECTIONS)[number];

/** The words of a position's text, sorted into their places. */
export type PositionWords = { readonly piles: readonly (readonly string[])[] } & {
  [Name in Section]?: readonly string[];
};

const EMPTY_MARK = "-";

/**
 * Reads a position in strict notation: `KH QS / - / 9S; drawn 5H; held 2C; stock 3S AD …`. Without a `stock` the order
 * of the undrawn cards is unknown, and the answer is a view.
 */
export function parsePosition(text: string, choice: RuleChoice = {}): Position | View {
  return positionOfText(text, checkRuleChoice(choice));
}

export function positionOfText(text: string, rules: Rules): Position | View {
  if (typeof text !== "string") throw new PositionError(`A position's text is a string, not ${quote(text)}.`);
  if (text.trim() === "") throw new PositionError(`The position is blank. Write ${EMPTY_MARK} for empty piles.`);
  const parts = text.split(";");
  const piles = sectionOf(parts[0]) ? [] : (parts.shift() as string).split("/");
  if (piles.at(-1)?.trim() === "") piles.pop();
  // On the command line a line's end divides two piles, so it must not quietly join them here.
  const broken = piles.findIndex((pile) => /[\n\r\u2028\u2029]/.test(pile.trim()));
  if (broken >= 0) throw new PositionError(`Pile ${broken + 1} goes over more than one line. Put / between the piles.`);
  const words: PositionWords = { piles: piles.map(wordsOf) };
  for (const part of parts.filter((other) => other.trim() !== "")) {
    const section = sectionOf(part);
    if (!section) throw misplacedPart(part.trim());
    if (words[section]) throw new PositionError(`"${section}" comes twice.`, section);
    words[section] = wordsOf(part.trimStart().slice(section.length));
  }
  return positionOfWords(words, rules);
}

function sectionOf(part: string): Section | undefined {
  const [first] = part.trimStart().split(/\s/, 1);
  return SECTIONS.find((section) => section === first);
}

function wordsOf(text: string): string[] {
  return text.trim() === EMPTY_MARK ? [] : text.split(/\s+/).filter(Boolean);
}

export function misplacedPart(text: string): PositionError {
  return new PositionError(
    `${quote(text)} does not start with drawn, held or stock. The piles come first, with / between them.`,
  );
}

export function positionOfWords({ piles, drawn = [], held = [], stock }: PositionWords, rules: Rules): Position | View {
  if (drawn.length > 1) throw new PositionError(`Only one card can be drawn, not ${drawn.length}.`, "drawn");
  return checkCards({ piles, drawn: drawn[0], held, stock }, rules);
}

/** A position or a view as the text that `parsePosition` reads. The text leaves out the rules and the last empty piles. */
export function formatPosition(position: Position | View): string {
  const view = checkView(position);
  return uncheckedText("stock" in position ? checkPosition(position) : view);
}

export function uncheckedText({ piles, drawn, held, stock = [] }: Table & Partial<Position>): string {
  const listed = piles.slice(0, piles.findLastIndex((pile) => pile.length > 0) + 1);
  const sections = { drawn: drawn ? [drawn] : [], held, stock };
  return [
    listed.map((pile) => pile.join(" ") || EMPTY_MARK).join(" / ") || EMPTY_MARK,
    ...SECTIONS.filter((name) => sections[name].length > 0).map((name) => `${name} ${sections[name].join(" ")}`),
  ].join("; ");
}
