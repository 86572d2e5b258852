import { type Card, DECK, DECK_SIZE, parseCards } from "./cards.ts";
import { parseWhole } from "./checks.ts";
import { dealCards, parseDealNumber } from "./deal.ts";
import { InputError, quote } from "./errors.ts";
import { checkOptions, RULE_FIELDS } from "./fields.ts";
import { applyIfLegal, checkGame, type Game, movesOf, positionOf } from "./game.ts";
import { type Move, parseMove } from "./notation.ts";
import { positionOfText, uncheckedText } from "./position-text.ts";
import { type RuleChoice, type RuleSetName, resolveRules } from "./rule-sets.ts";
import { uncheckedScore } from "./table.ts";

export const RECORD_FORMAT = "corner-suite-game";
/** Only a game with a `start` or a `goal` needs this version. Others keep the first, which every release opens. */
export const RECORD_VERSION = 2;

/** A game with its undo history, as plain JSON. Records never change: each function returns a new one. */
export interface GameRecord extends Game {
  readonly format: "corner-suite-game";
  readonly version: number;
  readonly rules: RuleSetName;
  readonly piles: number;
  /** The deal number in decimal, where the cards have one. */
  readonly deal?: string;
  readonly cards: readonly Card[];
  /** The score at which a puzzle is solved. Engines play by the rules alone, and pass over it. */
  readonly goal?: number;
  readonly moves: readonly Move[];
  /** The moves that were undone, the next to redo first. */
  readonly undone: readonly Move[];
}

/** The rules of a new record, and what makes it a puzzle. */
export interface RecordOptions extends RuleChoice {
  readonly start?: string | undefined;
  readonly goal?: number | string | undefined;
}

/** Starts a game from a deal number or from a list of the 52 cards. A `start` with its own stock needs neither. */
export function createRecord(deal: number | string | readonly string[], options: RecordOptions = {}): GameRecord {
  return newRecord(deal, checkOptions(options, RULE_FIELDS));
}

/** The same for options whose names are known to be right. */
export function newRecord(deal: number | string | readonly string[], options: RecordOptions): GameRecord {
  const rules = resolveRules(options);
  const start = options.start === undefined ? undefined : positionOfText(options.start, rules);
  const goal = options.goal === undefined ? undefined : parseGoal(options.goal, start ? uncheckedScore(start) : 0);
  const dealt = Array.isArray(deal) ? { cards: parseCards(deal) } : numberedDeal(parseDealNumber(deal));
  return {
    format: RECORD_FORMAT,
    version: start || goal ? RECORD_VERSION : 1,
    rules: rules.name,
    piles: rules.piles,
    ...(start && "stock" in start ? { cards: endingWith(start.stock) } : dealt),
    ...(start && { start: uncheckedText(start) }),
    ...(goal && { goal }),
    moves: [],
    undone: [],
  };
}

/** Checks a goal, which has to lie beyond the cards that are placed already. */
export function parseGoal(goal: unknown, placed = 0): number {
  const subject = placed > 0 ? `With ${placed} placed at the start, a goal` : "A goal";
  return parseWhole(goal, { code: "bad-goal", subject, min: Math.min(placed + 1, DECK_SIZE), max: DECK_SIZE });
}

export function hasReachedGoal({ goal }: GameRecord, { score }: { readonly score: number }): boolean {
  return goal !== undefined && score >= goal;
}

function endingWith(stock: readonly Card[]): Card[] {
  return [...DECK.filter((card) => !stock.includes(card)), ...stock];
}

function numberedDeal(number: number): Pick<GameRecord, "deal" | "cards"> {
  return { deal: String(number), cards: dealCards(number) };
}

/** Plays a move, and forgets the moves that were undone. Throws an `IllegalMoveError` if it is not legal. */
export function playMove(record: GameRecord, move: string): GameRecord {
  applyIfLegal(positionOf(record), move, movesOf(record).length);
  return { ...record, moves: [...(movesOf(record) as readonly Move[]), move as Move], undone: [] };
}

/** Takes back the last move, if there is one. */
export function undo(record: GameRecord): GameRecord {
  checkRecord(record);
  return seek(record, Math.max(0, record.moves.length - 1));
}

/** Plays the last undone move again, if there is one. */
export function redo(record: GameRecord): GameRecord {
  checkRecord(record);
  return seek(record, record.moves.length + 1);
}

/** The same deal from its start, with no history. */
export function restart(record: GameRecord): GameRecord {
  checkGame(record);
  return { ...record, moves: [], undone: [] };
}

/** Checks a record's form. Its moves are replayed only where the position is needed. */
export function checkRecord(record: GameRecord): void {
  checkGame(record);
  for (const name of ["moves", "undone"] as const) {
    const moves = record[name];
    if (!Array.isArray(moves))
      throw new InputError("bad-record", `A record's "${name}" is a list of moves, not ${quote(moves)}.`);
    for (const [index, move] of moves.entries()) parseMove(move, index);
  }
}

/** Undoes or redoes until `moveCount` moves stand. */
export function seek(record: GameRecord, moveCount: number): GameRecord {
  const line = [...record.moves, ...record.undone];
  return { ...record, moves: line.slice(0, moveCount), undone: line.slice(moveCount) };
}
