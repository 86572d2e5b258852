import type { GameRecord, Move, Position } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { uncheckedPosition } from "@corner-suite/engine/game";
import { DRAW, makeCardMove } from "@corner-suite/engine/notation";
import { advance, uncheckedLegalMoves } from "@corner-suite/engine/position";
import { newRecord } from "@corner-suite/engine/record";
import { fitsSomewhere } from "@corner-suite/engine/table";
import type { LaterKey } from "../texts/later-texts.ts";
import { type Exercise, hasSpace } from "./course.ts";

/** How an exercise stands. While it is open, `next` begins a shortest way to its end. */
export interface Judgement {
  readonly verdict: "open" | "done" | "wrong";
  /** What to do now, or what was learnt, or what went wrong. */
  readonly text: LaterKey;
  readonly next?: Move;
}

/** A real game whose moves lead to the exercise's table, so that the rules and undo need nothing of their own. */
export function openingOf({ piles, stock }: Exercise): GameRecord {
  const cards = [...new Set([...piles.flat(), ...stock, ...DECK])];
  const moves = piles.flatMap((pile, index) => pile.flatMap((card): Move[] => [DRAW, makeCardMove(card, index)]));
  return { ...newRecord(cards, { piles: piles.length }), moves };
}

function drawsMade({ piles }: Exercise, { stock }: Position): number {
  return DECK.length - piles.flat().length - stock.length;
}

/** Done stays done, whatever follows. It is wrong after a draw that is not allowed, or once no way leads to the end. */
export function judge(exercise: Exercise, { moves }: GameRecord): Judgement {
  const opening = openingOf(exercise);
  let position = uncheckedPosition(opening);
  for (const move of moves.slice(opening.moves.length)) {
    const objection = objectionTo(exercise, position, move);
    if (objection) return { verdict: "wrong", text: objection };
    position = advance(position, move);
    if (isDone(exercise, position)) return { verdict: "done", text: `${exercise.name}Done` };
  }
  const next = firstStep(exercise, position);
  if (next) return { verdict: "open", text: taskAt(exercise, position), next };
  const fits = position.drawn && fitsSomewhere(position.drawn, position);
  return { verdict: "wrong", text: (fits && exercise.deadEnd?.(position.piles)) || "lessonNoFit" };
}

function taskAt(exercise: Exercise, position: Position): LaterKey {
  const step = 2 * drawsMade(exercise, position) - (position.drawn ? 1 : 0);
  const due = Object.entries(exercise.tasks).filter(([from]) => Number(from) <= step);
  return (!hasSpace(position.piles) && exercise.tasksWithoutSpace?.[step]) || due[due.length - 1][1];
}

function objectionTo(exercise: Exercise, position: Position, move: Move): LaterKey | null {
  if (move !== DRAW) return null;
  if (drawsMade(exercise, position) === exercise.draws) return "lessonExtraDraw";
  const isGamble = exercise.isAboutOdds && !position.stock.every((card) => fitsSomewhere(card, position));
  return isGamble ? "lessonOddsWrong" : null;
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
    for (const move of uncheckedLegalMoves(position).filter((each) => !objectionTo(exercise, position, each))) {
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
