import { impossibleDrawOf, pilesNeededFrom } from "../bound.ts";
import { type Card, DECK_SIZE } from "../cards.ts";
import type { BatchResult, Engine, SolveOptions } from "../engine.ts";
import type { Move } from "../notation.ts";
import { isAlreadyLost, type Position } from "../position.ts";
import { fatalDraw, findLastWin, turningPointsOf } from "./turning-points.ts";

/**
 * Why a game was lost. No play wins with `too-few-piles`, where the order of the cards alone asks for more;
 * `blocked`, where there are piles enough but the cards cannot be moved in time; and `already-lost`, a position that
 * is lost as it lies. With `play` another way wins, and with `unknown` the budget ran out.
 */
export type LossCause = "too-few-piles" | "blocked" | "already-lost" | "play" | "unknown";

export const LOSS_CAUSES: readonly LossCause[] = ["too-few-piles", "blocked", "already-lost", "play", "unknown"];

/** Why and where a game was lost. Draws count from the first card of the deck, in a position too. */
export interface Loss {
  readonly cause: LossCause;
  /** The piles that the order of the cards asks for at its tightest draw. */
  readonly pilesNeeded: number;
  /** The draw that lost, or null where no one draw is to blame. */
  readonly draw: number | null;
  readonly card: Card | null;
}

export interface PlayedLoss extends Loss {
  /** How many cards had been drawn when no win was left; null if the budget ran out. */
  readonly noWinAfter: number | null;
}

/** Puts one deal's loss among those of a batch. */
export function writeLoss(
  losses: NonNullable<BatchResult["losses"]>,
  index: number,
  loss: Loss & Partial<PlayedLoss>,
): void {
  losses.causes[index] = LOSS_CAUSES.indexOf(loss.cause);
  losses.draws[index] = loss.draw ?? -1;
  losses.noWinAfter[index] = loss.noWinAfter ?? -1;
}

/** Why no play wins a position that the solver has proved lost. This takes no search. */
export function reasonForLoss(start: Position): Loss {
  const loss = { pilesNeeded: pilesNeededFrom(start), draw: null, card: null };
  if (isAlreadyLost(start)) return { cause: "already-lost", ...loss };
  const need = impossibleDrawOf(start);
  return need ? { cause: "too-few-piles", ...loss, draw: need.draw, card: need.card } : { cause: "blocked", ...loss };
}

/** Why these legal moves lost. `draw` is the one that lost by the rules. This peeks at the stock. */
export function explainLoss(
  engine: Engine,
  start: Position,
  moves: readonly Move[],
  { budget }: SolveOptions = {},
): PlayedLoss {
  const points = turningPointsOf(start, moves);
  const { lastWinnable, firstLost } = findLastWin(points.length, (at) => engine.solve(points[at].position, { budget }));
  const fatal = fatalDraw(points, moves)?.position;
  const { cause, pilesNeeded } = reasonForLoss(start);
  return {
    cause: lastWinnable >= 0 ? "play" : firstLost === 0 ? cause : "unknown",
    pilesNeeded,
    draw: fatal ? drawsMade(fatal) + 1 : null,
    card: fatal?.stock[0] ?? null,
    noWinAfter:
      firstLost - lastWinnable === 1 && firstLost < points.length ? drawsMade(points[firstLost].position) : null,
  };
}

function drawsMade({ stock }: Position): number {
  return DECK_SIZE - stock.length;
}
