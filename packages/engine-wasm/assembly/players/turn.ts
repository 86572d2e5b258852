import { DECK_SIZE, NO_CARD } from "../cards";
import { playAndLog } from "../move-log";
import { cardMove } from "../rules";
import { drawCount, drawnCard, topCard } from "../table";

export function put(card: i32, pile: i32): void {
  playAndLog(cardMove(card, pile));
}

/** Moves the top card of one pile to another. */
export function shift(from: i32, to: i32): void {
  put(topCard(from), to);
}

/** END: nothing moves once the last card is down. */
export function isLastCardDown(): bool {
  return drawCount() === DECK_SIZE && drawnCard() === NO_CARD;
}
