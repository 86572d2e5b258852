import { type Card, parseCards } from "./cards.ts";
import { dealCards, parseDealNumber } from "./deal.ts";
import { InputError, quote } from "./errors.ts";
import { applyIfLegal, checkGame, type Game, movesOf, positionOf } from "./game.ts";
import { type Move, parseMove } from "./notation.ts";
import { checkRuleChoice, type RuleChoice, type RuleSetName } from "./rule-sets.ts";

export const RECORD_FORMAT = "corner-suite-game";
export const RECORD_VERSION = 1;

/** A game with its undo history, as plain JSON. Records never change: each function returns a new one. */
export interface GameRecord extends Game {
  readonly format: "corner-suite-game";
  readonly version: number;
  readonly rules: RuleSetName;
  readonly piles: number;
  /** The deal number in decimal, where the cards have one. */
  readonly deal?: string;
  readonly cards: readonly Card[];
  readonly moves: readonly Move[];
  /** The moves that were undone, the next to redo first. */
  readonly undone: readonly Move[];
}

/** Starts a game from a deal number or from a list of the 52 cards. */
export function createRecord(deal: number | string | readonly string[], choice: RuleChoice = {}): GameRecord {
  const { name, piles } = checkRuleChoice(choice);
  const source = Array.isArray(deal) ? { cards: parseCards(deal) } : numberedDeal(parseDealNumber(deal));
  return { format: RECORD_FORMAT, version: RECORD_VERSION, rules: name, piles, ...source, moves: [], undone: [] };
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
