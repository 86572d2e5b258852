import { type Card, parseCards } from "./cards.ts";
import { InputError, quote } from "./errors.ts";
import { checkFields, type KnownFields, RULE_FIELDS } from "./fields.ts";
import { type Move, parseMove } from "./notation.ts";
import {
  advance,
  type Position,
  type Status,
  startPosition,
  uncheckedLegalMoves,
  uncheckedStatus,
} from "./position.ts";
import { checkPosition, isGame } from "./position-checks.ts";
import { positionOfText } from "./position-text.ts";
import { refusalOf } from "./refusal.ts";
import { refusalError } from "./refusal-wording.ts";
import { type RuleChoice, type Rules, resolveRules } from "./rule-sets.ts";
import { type Pile, uncheckedScore } from "./table.ts";
import { inOrderOf } from "./view.ts";

/** A game is its rules, its deal and its moves. Whatever takes one checks it. */
export interface Game extends RuleChoice {
  /** All 52 cards, in the order that they are drawn. */
  readonly cards: readonly string[];
  /** The text of a position to begin from. Unless it has a stock, its undrawn cards keep their order among `cards`. */
  readonly start?: string | undefined;
  readonly moves?: readonly string[] | undefined;
}

/** What can be seen of a position: the fields of the protocol's `play` answer. */
export interface Snapshot {
  readonly status: Status;
  readonly score: number;
  /** How many cards are still to be drawn. */
  readonly stock: number;
  readonly drawn: Card | null;
  readonly held: readonly Card[];
  readonly piles: readonly Pile[];
  readonly legal: readonly Move[];
}

/** Trusts the position, but not the move: an illegal one throws an `IllegalMoveError` with the given `index`. */
export function applyIfLegal(position: Position, move: string, index = 0): Position {
  const parsed = parseMove(move, index);
  const refusal = refusalOf(position, parsed);
  if (refusal) throw refusalError(refusal, position, parsed, index);
  return advance(position, parsed);
}

export function movesOf({ moves = [] }: Game): readonly string[] {
  if (Array.isArray(moves)) return moves;
  throw new InputError("bad-moves", `A game's moves are a list, not ${quote(moves)}.`);
}

const GAME_FIELDS: KnownFields = { ...RULE_FIELDS, cards: "object string", moves: "object string" };

/** A game's rules and cards. Its moves are checked as they are played. */
export function checkGame(game: Game): { rules: Rules; cards: Card[] } {
  checkFields(game, GAME_FIELDS, "bad-game", "A game");
  return { rules: resolveRules(game), cards: parseCards(game.cards) };
}

/** The position before a game's moves. */
export function openingOf(game: Game): Position {
  const { rules, cards } = checkGame(game);
  return opening(rules, cards, game.start);
}

function opening(rules: Rules, cards: readonly Card[], text: string | undefined): Position {
  if (text === undefined) return startPosition(rules, cards);
  const start = positionOfText(text, rules);
  return "stock" in start ? start : inOrderOf(start, cards);
}

/** The position after a game's moves. */
export function positionOf(game: Game): Position {
  return afterMoves(openingOf(game), game);
}

/** The same for a record that was made or read here. Its moves are still checked. */
export function uncheckedPosition(record: Game & { readonly cards: readonly Card[] }): Position {
  return afterMoves(opening(resolveRules(record), record.cards, record.start), record);
}

function afterMoves(start: Position, game: Game): Position {
  let position = start;
  for (const [index, move] of movesOf(game).entries()) position = applyIfLegal(position, move, index);
  return position;
}

/** Where an engine is asked to start. */
export function startOf(start: Game | Position): Position {
  return isGame(start) ? positionOf(start) : checkPosition(start);
}

/** Describes a position without giving away the order of its stock. */
export function uncheckedSnapshot(position: Position): Snapshot {
  const { stock, drawn, held, piles } = position;
  return {
    status: uncheckedStatus(position),
    score: uncheckedScore(position),
    stock: stock.length,
    drawn,
    held,
    piles,
    legal: uncheckedLegalMoves(position),
  };
}
