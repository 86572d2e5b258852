import { quote } from "@corner-suite/engine/errors";
import { type DealEntry, DealList } from "./deal-list.ts";
import { LineFault, onLine } from "./faults.ts";
import type { Line } from "./lines.ts";
import { type PlainLine, parsePlainLine } from "./plain-line.ts";
import { isHeadingOfCards } from "./titles.ts";

type ReadLine = Line & { readonly content: PlainLine };

/** Reads lines of numbers and cards. */
export function readPlainText(lines: Iterable<Line>): DealEntry[] {
  const deals = new DealList();
  for (const { content, number: line } of settleHeadings(checkCounting(contentOf(lines)))) {
    if (content.kind === "cards") deals.add({ cards: content.cards }, line);
    if ("numbers" in content) for (const number of content.numbers) deals.add({ number }, line);
  }
  return deals.finish();
}

function* contentOf(lines: Iterable<Line>): Generator<ReadLine> {
  // The fault of a line that is a heading only if cards come next.
  let excused: unknown;
  for (const { text, number, offset } of lines) {
    let content: PlainLine;
    try {
      content = onLine(number, () => parsePlainLine(text));
    } catch (error) {
      if (excused || !isHeadingOfCards(text)) throw excused ?? error;
      excused = error;
      continue;
    }
    if (content.kind === "nothing") continue;
    if (excused && content.kind !== "cards") throw excused;
    excused = undefined;
    yield { text, number, offset, content };
  }
  if (excused) throw excused;
}

/** A number that starts a line is passed over only where such numbers count the lines. */
function* checkCounting(lines: Iterable<ReadLine>): Generator<ReadLine> {
  let previous = 0;
  let first: ReadLine | undefined;
  let index = 0;
  for (const line of lines) {
    const item = "item" in line.content ? line.content.item : undefined;
    if (item !== undefined && item > 1 && item !== previous + 1) {
      const message = `The ${item} that starts this line could be a deal, or the line's place in a list. Put each deal on its own line.`;
      throw new LineFault(line.number, message);
    }
    previous = item ?? previous;
    first ??= line;
    if (index++ === 1 && countsRows(first.content, line.content)) {
      const message = `The first number of ${quote(first.text)} could be a deal, or count the rows. Add a header that names the "deal" column.`;
      throw new LineFault(first.number, message);
    }
    yield line;
  }
}

function countsRows(first: PlainLine, second: PlainLine): boolean {
  if (first.kind !== "numbers" || second.kind !== "numbers") return false;
  const [above, below] = [first.numbers, second.numbers];
  return above.length > 1 && below.length === above.length && above[0] <= 1 && below[0] === above[0] + 1;
}

/** Drops lines such as "Deal 1" if all of them stand above cards, and keeps them as deals if none does. */
function* settleHeadings(lines: Iterable<ReadLine>): Generator<ReadLine> {
  let waiting: ReadLine | undefined;
  let areHeadings: boolean | undefined;
  function isHeading(line: ReadLine, next: PlainLine | undefined): boolean {
    const isAboveCards = next?.kind === "cards";
    areHeadings ??= isAboveCards;
    const isAboveNumber = next?.kind === "numbers" && /\p{L}|:/u.test(line.text);
    if (areHeadings === isAboveCards && !isAboveNumber) return areHeadings;
    const message = `${quote(line.text)} could be a deal or a heading. Write the number alone, or put "# " before a heading.`;
    throw new LineFault(line.number, message);
  }
  for (const line of lines) {
    if (waiting && !isHeading(waiting, line.content)) yield waiting;
    waiting = line.content.kind === "numbers-or-heading" ? line : undefined;
    if (!waiting) yield line;
  }
  if (waiting && !isHeading(waiting, undefined)) yield waiting;
}
