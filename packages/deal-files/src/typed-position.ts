import type { Card, Position, RuleChoice, View } from "@corner-suite/engine";
import { InputError, quote } from "@corner-suite/engine/errors";
import { nameOfPlace, type Place, PositionError } from "@corner-suite/engine/position-checks";
import { misplacedPart, type PositionWords, positionOfWords, type Section } from "@corner-suite/engine/position-text";
import { checkRuleChoice, MAX_PILES } from "@corner-suite/engine/rule-sets";
import { notACard, scanCards } from "./card-spelling.ts";
import { fault, LineFault, onLine } from "./faults.ts";
import { cleanText, isDecoration, type Line, linesOf } from "./lines.ts";
import { isTitle } from "./titles.ts";

const COMMENT = /(?<![^\s,;"])#(?!\d|N\/A).*/;
const SECTION = /^[\s,|"'*]*(?:(drawn)|(held|waste|hand|aside)|stock)(?: cards?)?(?![a-z])/i;
const PILES_HEADING = /^[\s"'*]*(?:piles|tableau)(?![a-z])[\s:=*"']*/i;
const PILE_LABEL = /^[\s"'*(|]*(?:pile *#?(\d{1,3})\b|(\d{1,3})(?=[.):]|[\s,|"]))/i;
const NO_CARDS = /^[^\p{L}\d]*(?:empty|none)[^\p{L}\d]*$/iu;
const LONE_DASH = /(?:^|[\s,"])[-–—](?=[\s,"]|$)/;
const BULLET = /^[-–—*•·>+]\s+(?=[\p{L}\d])/u;
const RULE = /[-–—=_*~\u2500-\u257f]{3}/;
const BLANK = /^(?:"?sep=.?"?|[\s,;"]*|(?:```|~~~) ?[a-z]*)$/i;

export interface TypedPosition {
  /** A view, unless the text gives a stock. */
  readonly position: Position | View;
  /** The lines above it that were taken for titles. */
  readonly titles: readonly Line[];
}

/**
 * Reads a position as people type it: cards in the spellings of deal files, and a new line in place of `/` or `;`.
 * Errors begin with `name`, and with the line where there are several.
 */
export function parseTypedPosition(text: string, name: string, choice: RuleChoice = {}): TypedPosition {
  const rules = checkRuleChoice(choice);
  const sorter = new Sorter();
  try {
    const lines = contentOf(text);
    sorter.isFile = lines.length > 1;
    if (lines.every((line) => isRule(line.text))) throw fault("The position is blank. Write - for empty piles.");
    const first = lines.findIndex((line) => !isRule(line.text) && !isProse(line.text));
    const titles = lines.slice(0, Math.max(0, first)).filter((line) => !isRule(line.text));
    for (const line of titles.length > 0 ? lines.slice(first) : lines) onLine(line.number, () => sorter.read(line));
    return { position: positionOfWords(sorter.words, rules), titles };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const line = error instanceof LineFault ? error.line : sorter.lineOf(error);
    throw new InputError("bad-position", `${name}${sorter.isFile && line ? `, line ${line}` : ""}: ${error.message}`);
  }
}

function contentOf(text: string): Line[] {
  const lines = Array.from(linesOf(cleanText(text)), (line) => ({
    ...line,
    text: line.text.replace(COMMENT, "").trim(),
  }));
  return lines.filter((line) => !BLANK.test(line.text));
}

function isRule(text: string): boolean {
  return RULE.test(text) && isDecoration(text);
}

function isProse(text: string): boolean {
  const isOurs = [SECTION, PILE_LABEL, NO_CARDS].some((pattern) => pattern.test(text.replace(PILES_HEADING, "1 ")));
  // One card among other words may be a mistyped pile.
  return !isOurs && isTitle(text) && text.split(/[\s,;/]+/).every((word) => scanCards(word).cards.length === 0);
}

/** Sorts the cards of each line into their places. */
class Sorter {
  readonly words: PositionWords & { piles: Card[][] } = { piles: [] };
  isFile = false;
  private readonly lines = new Map<Place | undefined, number>();
  private section: Section | undefined;
  private hasNumbers = false;
  /** A rule such as `---` that stands where a pile could. */
  private rule: Line | undefined;
  private above = "";

  lineOf(error: InputError): number | undefined {
    return error instanceof PositionError ? this.lines.get(error.place) : undefined;
  }

  read(line: Line): void {
    const { above } = this;
    this.above = line.text;
    if (!isRule(line.text)) this.readParts(line, above);
    else if (above === "" || above.replace(PILES_HEADING, "") !== "") this.rule = line;
  }

  private readParts({ text, number }: Line, above: string): void {
    // The end of the line above has already done what a / at the start of this one says.
    const isContinued = this.words.piles.length > 0 && !above.endsWith("/");
    for (const [index, part] of this.partsOf(text).entries()) {
      const label = SECTION.exec(part);
      if (label)
        this.openSection(label[1] ? "drawn" : label[2] ? "held" : "stock", part.slice(label[0].length), number);
      else if (index > 0) {
        if (part.trim() !== "") throw misplacedPart(part.trim());
      } else if (this.section) this.goOn(this.section, part);
      else this.addPiles(part.replace(isContinued ? /^\// : PILES_HEADING, ""), number);
    }
  }

  /** Among lines, a `;` that opens no section is a spreadsheet's comma. */
  private partsOf(text: string): string[] {
    if (!this.isFile || text.includes("/")) return text.split(";");
    const parts: string[] = [];
    for (const part of text.replace(BULLET, "").split(";")) {
      parts.push(parts.length === 0 || SECTION.test(part) ? part : `${parts.pop()},${part}`);
    }
    return parts;
  }

  private addPiles(text: string, line: number): void {
    const piles = text.split("/");
    if (/^[\s,"]*$/.test(piles[piles.length - 1])) piles.pop();
    for (const pile of piles) {
      const cards = this.withoutNumber(pile);
      if (this.rule && !this.hasNumbers) {
        const cure = "Write - or empty for an empty pile, or remove the line.";
        throw new LineFault(this.rule.number, `${quote(this.rule.text)} could be an empty pile or a divider. ${cure}`);
      }
      this.lines.set(this.words.piles.length, line);
      this.words.piles.push(cardsOf(cards, this.words.piles.length));
    }
  }

  /** Every pile has its number or none has, since the 7 of "7 6D" may be a card that lacks its suit. */
  private withoutNumber(text: string): string {
    const { piles } = this.words;
    const label = scanCards(text).stray === undefined ? null : PILE_LABEL.exec(text);
    const number = Number(label?.[1] ?? label?.[2]);
    if (piles.length === 0) this.hasNumbers = number === 1 || label?.[1] !== undefined;
    if (!this.hasNumbers) return text;
    if (!label) throw fault(`${quote(text.trim())} has no pile number. Number every pile, or none.`);
    if (number <= piles.length || number > MAX_PILES)
      throw fault(`Pile ${number} is out of place. Number the piles in order, from 1 to at most ${MAX_PILES}.`);
    while (piles.length < number - 1) piles.push([]);
    return text.slice(label[0].length).replace(/^ *[-–—] (?=\S)/, "");
  }

  private openSection(section: Section, text: string, line: number): void {
    if (this.words[section]) throw fault(`"${section}" comes twice.`);
    this.section = section;
    this.lines.set(section, line);
    this.words[section] = cardsOf(text, section);
  }

  /** Cards may stand below their heading, and a stock may take several lines. */
  private goOn(section: Section, text: string): void {
    const cards = this.words[section] as Card[];
    if (cards.length > 0 && section !== "stock") throw misplacedPart(text.trim());
    for (const card of cardsOf(text, section)) cards.push(card);
  }
}

function cardsOf(text: string, place: Place): Card[] {
  if (NO_CARDS.test(text)) return [];
  const { cards, stray } = scanCards(text);
  const where = nameOfPlace(place);
  if (stray !== undefined) {
    const cure = SECTION.test(stray) ? `Put a ; before ${quote(stray)}.` : notACard(stray).message;
    throw fault(`In ${where}: ${cure}`);
  }
  if (text.includes("/")) throw fault(`In ${where}: a / only divides the piles, which come first.`);
  if (cards.length > 0 && LONE_DASH.test(text))
    throw fault(`In ${where}: a - stands for an empty pile. Put a / on each side of it, or remove it.`);
  return cards;
}
