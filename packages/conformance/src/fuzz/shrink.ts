import type { Card, CardMove, Move, Position } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { DRAW } from "@corner-suite/engine/notation";
import { advance, uncheckedLegalMoves, uncheckedStatus } from "@corner-suite/engine/position";
import { isSolving, type MovesRequest } from "@corner-suite/protocol/requests";
import { startOf } from "@corner-suite/protocol/start";
import { replay } from "../replay.ts";
import { renumbered, smallerPositions } from "./shrink-position.ts";

const MOST_TRIES = 3000;

/** A move, with the card that it drew if it is a draw. Unlike a deck and its moves, steps can be cut anywhere. */
type PinnedMove = { readonly draws: Card } | { readonly move: CardMove };

/**
 * The smallest request found for which `stillFails` holds. A general shrinker does poorly here,
 * since nearly every cut makes the moves after it illegal; this one mends them.
 */
export async function shrink(
  request: MovesRequest,
  stillFails: (candidate: MovesRequest) => Promise<boolean>,
): Promise<MovesRequest> {
  const tried = new Set([JSON.stringify(request)]);
  let best = request;
  for (let improved = true; improved; ) {
    improved = false;
    for (const candidate of best.position ? smallerPositions(best) : smallerRequests(best)) {
      const key = JSON.stringify(candidate);
      if (tried.has(key) || sizeOf(candidate) >= sizeOf(best)) continue;
      if (tried.add(key).size > MOST_TRIES) return best;
      improved = await stillFails(candidate);
      if (!improved) continue;
      best = candidate;
      break;
    }
  }
  return best;
}

/** A face-up card counts for less than the move that brought it. */
function sizeOf({ moves, piles, cards }: MovesRequest): number {
  return moves.length + piles + (DECK.length - cards.length) / 2;
}

function* smallerRequests(request: MovesRequest): Generator<MovesRequest> {
  // A search from an earlier position costs more, so only its piles and its shuffling are cut.
  const isSearch = isSolving(request);
  const legalCount = replay(request).refusal?.index ?? request.moves.length;
  const tail = request.moves.slice(legalCount, legalCount + 1);
  const steps = stepsOf(request.cards, request.moves.slice(0, legalCount) as Move[]);
  for (let count = 0; count <= legalCount && !isSearch; count += 1 + (count >> 3)) {
    yield { ...request, moves: request.moves.slice(0, count) };
  }
  for (let pile = request.piles - 1; pile >= 0 && request.piles > 1; pile--)
    yield withoutPile(request, steps, tail, pile);
  for (let length = steps.length >> 1; length >= 1; length >>= 1) {
    for (let start = 0; start < steps.length; start += length) {
      const kept = steps.filter(
        (step, index) => index < start || index >= start + length || (isSearch && "draws" in step),
      );
      yield rebuild(request, kept, tail);
    }
  }
}

function stepsOf(cards: readonly Card[], moves: readonly Move[]): PinnedMove[] {
  let drawn = 0;
  return moves.map((move) => (move === DRAW ? { draws: cards[drawn++] } : { move }));
}

/** Takes a pile away. The cards that went there go somewhere else if they can, and are never drawn if they cannot. */
function withoutPile(
  request: MovesRequest,
  steps: readonly PinnedMove[],
  tail: readonly string[],
  pile: number,
): MovesRequest {
  return rebuild(
    { ...request, piles: request.piles - 1 },
    steps.map((step) => ("move" in step ? { move: renumbered(step.move, pile) as CardMove } : step)),
    tail.map((move) => renumbered(move, pile)),
  );
}

/** Plays as many of the steps as are still possible, and then the tail, which may be illegal. */
function rebuild(request: MovesRequest, steps: readonly PinnedMove[], tail: readonly string[]): MovesRequest {
  // The stock keeps its order, and cards that are no longer drawn go to its end.
  const undrawn = replay(request).position.stock;
  let position = startOf({ ...request, cards: [...undrawn, ...DECK.filter((card) => !undrawn.includes(card))] });
  const cards: Card[] = [];
  const moves: Move[] = [];
  const play = (from: Position, move: Move): void => {
    if (move === DRAW) cards.push(from.stock[0]);
    moves.push(move);
    position = advance(from, move);
  };
  for (const [index, step] of steps.entries()) {
    if ("move" in step && uncheckedLegalMoves(position).includes(step.move)) play(position, step.move);
    else if (position.drawn !== null) play(position, uncheckedLegalMoves(position)[0]);
    if ("move" in step) continue;
    const stacked = { ...position, stock: [step.draws, ...position.stock.filter((card) => card !== step.draws)] };
    if (index === steps.length - 1 || uncheckedStatus(advance(stacked, DRAW)) !== "lost") play(stacked, DRAW);
  }
  return { ...request, cards: [...cards, ...position.stock], moves: [...moves, ...tail] };
}
