import type { Card, Move, Table } from "@corner-suite/engine";
import { DRAW, placementOf } from "@corner-suite/engine/notation";
import { moveCard } from "@corner-suite/engine/table";

/** A part of a plan that a person thinks of as one: a card is played, a run is carried, or a card is drawn. */
export interface PlanStep {
  readonly moves: readonly Move[];
  /** The card that is played, which is the base of a run; null for a draw. */
  readonly card: Card | null;
  /** How many cards end up elsewhere: the card and those on it. */
  readonly cards: number;
  /** Where the card goes, counting from 1; null for a draw. */
  readonly pile: number | null;
  /** The card that it goes on; null for an empty pile or a draw. */
  readonly onto: Card | null;
}

/** Bounds the work for each step. A carry of more moves than this comes out as several steps. */
const LONGEST_STEP = 200;

/** Groups legal moves into steps. They may go on past a draw: a card that was not on the table is new to it. */
export function planSteps(start: Table, moves: readonly Move[]): PlanStep[] {
  const tables = [start];
  for (const [at, move] of moves.entries()) tables.push(move === DRAW ? tables[at] : moveCard(tables[at], move));
  const steps: PlanStep[] = [];
  for (let at = 0; at < moves.length; at += steps[steps.length - 1].moves.length) steps.push(stepAt(at));
  return steps;

  function stepAt(at: number): PlanStep {
    const move = moves[at];
    if (move === DRAW) return { moves: [move], card: null, cards: 0, pile: null, onto: null };
    const { card, pileIndex } = placementOf(move);
    const onto = tables[at].piles[pileIndex].at(-1) ?? null;
    let step: PlanStep = { moves: [move], card, cards: 1, pile: pileIndex + 1, onto };
    for (let end = at; end < at + LONGEST_STEP && isPileMove(moves[end], tables[end]); end++) {
      const run = carriedRun(tables[at], tables[end + 1]);
      if (run && run.cards > 1) step = { moves: moves.slice(at, end + 1), ...run };
    }
    return step;
  }
}

function isPileMove(move: Move | undefined, { piles }: Table): boolean {
  return move !== undefined && move !== DRAW && piles.some((pile) => pile.at(-1) === placementOf(move).card);
}

/** The run that went from one pile to another, if nothing else tells two tables apart. */
function carriedRun(before: Table, after: Table): Omit<PlanStep, "moves"> | null {
  const changed = [...before.piles.keys()].filter((pile) => before.piles[pile].join() !== after.piles[pile].join());
  const to = changed.find((pile) => after.piles[pile].length > before.piles[pile].length);
  if (changed.length !== 2 || to === undefined) return null;
  const from = changed[0] + changed[1] - to;
  const run = before.piles[from].slice(after.piles[from].length);
  if ([...before.piles[to], ...run].join() !== after.piles[to].join()) return null;
  return { card: run[0], cards: run.length, pile: to + 1, onto: before.piles[to].at(-1) ?? null };
}
