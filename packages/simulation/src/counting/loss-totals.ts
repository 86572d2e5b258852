import { LOSS_CAUSES, type LossCause, type PlayedLoss } from "@corner-suite/analysis/loss";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { addLists, zeros } from "./lists.ts";

/** What a run keeps of a lost game. The solver's has no `noWinAfter`. */
export type GameLoss = Pick<PlayedLoss, "cause" | "draw"> & Partial<Pick<PlayedLoss, "noWinAfter">>;

/** Why and where the games of one setting were lost. */
export interface LossTotals {
  /** For each cause, by the draw that lost. At 0 are the games in which no one draw is to blame. */
  readonly dealsByDraw: Readonly<Record<LossCause, readonly number[]>>;
  /** The games that could have been won, by the draw after which they no longer could. */
  readonly dealsByNoWinAfter: readonly number[];
}

export function byCause<T>(valueFor: (cause: LossCause) => T): Record<LossCause, T> {
  return Object.fromEntries(LOSS_CAUSES.map((cause) => [cause, valueFor(cause)])) as Record<LossCause, T>;
}

export function countLosses(losses: readonly (GameLoss | null)[]): LossTotals {
  const dealsByDraw = byCause(() => zeros(DECK_SIZE + 1));
  const dealsByNoWinAfter = zeros(DECK_SIZE + 1);
  for (const loss of losses) {
    if (loss === null) continue;
    dealsByDraw[loss.cause][loss.draw ?? 0]++;
    if (loss.cause === "play" && typeof loss.noWinAfter === "number") dealsByNoWinAfter[loss.noWinAfter]++;
  }
  return { dealsByDraw, dealsByNoWinAfter };
}

export function mergeLossTotals(first: LossTotals, next: LossTotals): LossTotals {
  return {
    dealsByDraw: byCause((cause) => addLists(first.dealsByDraw[cause], next.dealsByDraw[cause])),
    dealsByNoWinAfter: addLists(first.dealsByNoWinAfter, next.dealsByNoWinAfter),
  };
}
