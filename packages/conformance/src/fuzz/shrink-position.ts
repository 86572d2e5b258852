import type { Card, CardMove, Position } from "@corner-suite/engine";
import { DRAW, makeCardMove, placementOf } from "@corner-suite/engine/notation";
import { checkPosition } from "@corner-suite/engine/position-checks";
import { isSolving, type MovesRequest } from "@corner-suite/protocol/requests";
import { startingFrom, startOf } from "@corner-suite/protocol/start";
import { replay } from "../replay.ts";

/** Smaller forms of a request from a position. It needs no history, so its moves can be made and its cards taken away. */
export function* smallerPositions(request: MovesRequest): Generator<MovesRequest> {
  const { moves } = request;
  const legalCount = replay(request).refusal?.index ?? moves.length;
  for (let made = legalCount; made >= 1; made >>= 1) {
    const { position } = replay({ ...request, moves: moves.slice(0, made) });
    yield { ...request, ...startingFrom(position), moves: moves.slice(made) };
  }
  // Each card that went back to the stock would make a search longer.
  if (isSolving(request)) return;
  for (let kept = 0; kept < moves.length; kept += 1 + (kept >> 3)) yield { ...request, moves: moves.slice(0, kept) };
  const start = startOf(request);
  for (let pile = request.piles - 1; pile >= 0 && request.piles > 1; pile--) {
    const rest = {
      ...start,
      rules: { ...start.rules, piles: request.piles - 1 },
      piles: start.piles.toSpliced(pile, 1),
    };
    yield {
      ...request,
      ...startingFrom(putBack(rest, start.piles[pile])),
      moves: moves.map((move) => renumbered(move, pile)),
    };
  }
  const ends = start.piles.flatMap((pile) => [...pile.slice(0, 1), ...pile.slice(-1)]);
  for (const card of [...ends, ...start.held]) yield { ...request, ...startingFrom(putBack(start, [card])) };
}

/** The position with these cards at the end of its stock. */
function putBack({ rules, piles, drawn, held, stock }: Position, cards: readonly Card[]): Position {
  const without = (some: readonly Card[]): Card[] => some.filter((card) => !cards.includes(card));
  return checkPosition({ rules, piles: piles.map(without), drawn, held: without(held), stock: [...stock, ...cards] });
}

/** A move as it is written once a pile has been taken away. */
export function renumbered(move: string, pile: number): string {
  if (move === DRAW) return move;
  const { card, pileIndex } = placementOf(move as CardMove);
  return makeCardMove(card, pileIndex > pile ? pileIndex - 1 : pileIndex);
}
