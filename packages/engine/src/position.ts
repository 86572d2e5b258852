import type { Card } from "./cards.ts";
import { DRAW, type Move } from "./notation.ts";
import type { Rules } from "./rule-sets.ts";
import { cardMoves, fitsSomewhere, moveCard, type Table } from "./table.ts";

/** Whether a game goes on, or how it ended. */
export type Status = "playing" | "won" | "lost";

/** The whole state of a game, the order of the stock included. Positions never change. */
export interface Position extends Table {
  /** The undrawn cards, the next one first. */
  readonly stock: readonly Card[];
}

/** SETUP. */
export function startPosition(rules: Rules, cards: readonly Card[]): Position {
  return { rules, piles: Array.from({ length: rules.piles }, () => []), drawn: null, held: [], stock: cards };
}

/** LOSE, END and WIN. */
export function uncheckedStatus(position: Position): Status {
  if (position.drawn !== null) return fitsSomewhere(position.drawn, position) ? "playing" : "lost";
  if (position.stock.length > 0) return "playing";
  return position.held.length === 0 ? "won" : "lost";
}

/** Whether the game is lost, or goes on only for the score (ASIDE). */
export function isAlreadyLost(position: Position): boolean {
  return uncheckedStatus(position) === "lost" || (position.rules.unplayable === "aside" && position.held.length > 0);
}

/** Every legal move; none once the game is over (OVER). */
export function uncheckedLegalMoves(position: Position): Move[] {
  if (uncheckedStatus(position) !== "playing") return [];
  return position.drawn === null ? [DRAW, ...cardMoves(position)] : cardMoves(position);
}

/** Makes one of `uncheckedLegalMoves(position)`, unchecked. */
export function advance(position: Position, move: Move): Position {
  return move === DRAW ? draw(position) : moveCard(position, move);
}

/** DRAW. Under the house rules a card that fits no pile is held as part of the draw. */
function draw(position: Position): Position {
  const card = position.stock[0];
  const stock = position.stock.slice(1);
  const isHeld = position.rules.unplayable !== "lose" && !fitsSomewhere(card, position);
  return isHeld ? { ...position, stock, held: [...position.held, card] } : { ...position, stock, drawn: card };
}
