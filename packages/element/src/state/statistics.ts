import type { Grade } from "@corner-suite/analysis";
import { compareLists, type Profile, type Row, rowOf, type TableName, WINNING_SCORE } from "./profile.ts";

/** A player's results under one choice of rules. */
export interface Statistics {
  readonly played: number;
  readonly won: number;
  /** Wins in a row, in the order in which the games ended. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestScore: number;
}

/** `standard/9`, or with a grade `standard/9/easy`. */
export function kindOf(rules: string, piles: number, grade?: Grade | null): string {
  return `${rules}/${piles}${grade ? `/${grade}` : ""}`;
}

/** Adds up the games since the last reset, in the order in which they ended. */
export function statisticsOf(profile: Profile, rules: string, piles: number, grade?: Grade | null): Statistics {
  const kind = kindOf(rules, piles, grade);
  const reset = profile.resets.has(kindOf(rules, piles)) ? rowOf(profile, "resets", kindOf(rules, piles)).time : -1;
  const inOrder = <Name extends Extract<TableName, "ledger" | "totals">>(name: Name): [string, Row<Name>][] =>
    [...profile[name]]
      .filter(([, row]) => row.time > reset && `${row.kind}/`.startsWith(`${kind}/`))
      .sort(([oneKey, one], [otherKey, other]) => compareLists([one.time, oneKey], [other.time, otherKey]));
  const totals = inOrder("totals").flatMap(([, row]) => (row.kind === kind ? [row] : []));
  const inTotals = totals.flatMap(({ gameIds }) => gameIds.split(" "));
  let [played, won, streak, bestStreak, bestScore] = [0, 0, 0, 0, 0];
  for (const total of totals) {
    played += total.played;
    won += total.won;
    streak = total.streak;
    bestStreak = Math.max(bestStreak, total.bestStreak);
    bestScore = Math.max(bestScore, total.bestScore);
  }
  // The streak of a total still waits for its last game: only that one can carry it on.
  let isPending = totals.at(-1)?.lastWon === false;
  for (const [gameId, { isOver, score }] of inOrder("ledger")) {
    if (!inTotals.includes(gameId)) {
      played++;
      if (isPending) streak = 0;
      isPending = false;
    }
    if (score === WINNING_SCORE) [won, streak, isPending] = [won + 1, streak + 1, false];
    else if (isOver) streak = 0;
    bestStreak = Math.max(bestStreak, streak);
    bestScore = Math.max(bestScore, score);
  }
  // The first release could count one win in each of two tabs.
  return { played: Math.max(played, won), won, streak, bestStreak, bestScore };
}
