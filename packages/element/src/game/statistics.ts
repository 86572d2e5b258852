/** A player's results under one choice of rules. */
export interface Statistics {
  readonly played: number;
  readonly won: number;
  /** Wins in a row, up to the last game that was left behind. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestScore: number;
}

/** Statistics, with what it takes to carry the streak on. */
export interface Tally extends Statistics {
  readonly lastWon: boolean;
}

export const EMPTY_TALLY: Tally = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestScore: 0,
  lastWon: false,
};

/** A loss can be undone, so a streak breaks only when the next game begins. */
export function countGame(tally: Tally): Tally {
  return { ...tally, played: tally.played + 1, streak: tally.lastWon ? tally.streak : 0, lastWon: false };
}

export function countEnd(tally: Tally, won: boolean, score: number): Tally {
  const bestScore = Math.max(tally.bestScore, score);
  if (!won) return { ...tally, bestScore };
  const streak = tally.streak + 1;
  return {
    ...tally,
    won: tally.won + 1,
    streak,
    bestStreak: Math.max(tally.bestStreak, streak),
    bestScore,
    lastWon: true,
  };
}
