import type { GameRecord, Move, Position } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { positionOf } from "@corner-suite/engine/game";
import { DRAW, makeCardMove } from "@corner-suite/engine/notation";
import { advance, uncheckedLegalMoves } from "@corner-suite/engine/position";
import { createRecord } from "@corner-suite/engine/record";
import { fitsSomewhere } from "@corner-suite/engine/table";
import type { Exercise } from "./course.ts";

/** How an exercise stands. While it is open, `next` begins a shortest way to its end. */
export type Judgement = { readonly verdict: "done" | "wrong" } | { readonly verdict: "open"; readonly next: Move };

/** A real game whose moves lead to the exercise's table, so that the rules and undo need nothing of their own. */
export function openingOf({ piles, stock }: Exercise): GameRecord {
  const cards = [...new Set([...piles.flat(), ...stock, ...DECK])];
  const moves = piles.flatMap((pile, index) => pile.flatMap((card): Move[] => [DRAW, makeCardMove(card, index)]));
  return { ...createRecord(cards, { piles: piles.length }), moves };
}

export function drawsMade({ piles }: Exercise, { stock }: Position): number {
  return DECK.length - piles.flat().length - stock.length;
}

/** Done stays done, whatever follows. It is wrong after a draw that is not allowed, or once no way leads to the end. */
export function judge(exercise: Exercise, { moves }: GameRecord): Judgement {
  const opening = openingOf(exercise);
  let position = positionOf(opening);
  for (const move of moves.slice(opening.moves.length)) {
    if (!isAllowed(exercise, position, move)) return { verdict: "wrong" };
    position = advance(position, move);
    if (isDone(exercise, position)) return { verdict: "done" };
  }
  const next = firstStep(exercise, position);
  return next ? { verdict: "open", next } : { verdict: "wrong" };
}

function isAllowed(exercise: Exercise, position: Position, move: Move): boolean {
  if (move !== DRAW) return true;
  const isGamble = exercise.isAboutOdds && !position.stock.every((card) => fitsSomewhere(card, position));
  return drawsMade(exercise, position) < exercise.draws && !isGamble;
}

function isDone(exercise: Exercise, position: Position): boolean {
  return (
    drawsMade(exercise, position) === exercise.draws && !position.drawn && (exercise.goal?.(position.piles) ?? true)
  );
}

/** Breadth first, and single cards only: an exercise has a few hundred tables at most. */
function firstStep(exercise: Exercise, start: Position): Move | undefined {
  const reached = new Map<string, readonly [Position, Move?]>([[keyOf(start), [start]]]);
  for (const [position, first] of reached.values()) {
    if (isDone(exercise, position)) return first;
    for (const move of uncheckedLegalMoves(position).filter((each) => isAllowed(exercise, position, each))) {
      const next = advance(position, move);
      if (!reached.has(keyOf(next))) reached.set(keyOf(next), [next, first ?? move]);
    }
  }
  return undefined;
}

/** The order of the piles makes no difference. */
function keyOf({ piles, drawn }: Position): string {
  return `${drawn} ${piles.map(String).sort().join("/")}`;
}
