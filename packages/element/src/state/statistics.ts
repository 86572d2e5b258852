import type { Snapshot } from "@corner-suite/engine";
import type { Play } from "./play.ts";
import type { Settings } from "./settings.ts";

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

/** What outlasts a game. */
export interface Profile {
  /** Only the switches that the player has set. */
  readonly settings: Partial<Settings>;
  /** By rule set and number of piles: `standard/9`. */
  readonly statistics: Readonly<Record<string, Tally>>;
}

export const EMPTY_TALLY: Tally = { played: 0, won: 0, streak: 0, bestStreak: 0, bestScore: 0, lastWon: false };
export const EMPTY_PROFILE: Profile = { settings: {}, statistics: {} };

export function tallyOf({ statistics }: Profile, rules: string, piles: number): Tally {
  return statistics[`${rules}/${piles}`] ?? EMPTY_TALLY;
}

/** Counts a game after a move: once as played, and at most once as won. */
export function count(profile: Profile, play: Play, { status, score }: Snapshot): [Profile, Play] {
  if (!play.counts || !play.begun) return [profile, play];
  const { rules, piles } = play.record;
  let tally = tallyOf(profile, rules, piles);
  // A loss can be undone, so a streak breaks only when the next game begins.
  if (!play.counted)
    tally = { ...tally, played: tally.played + 1, streak: tally.lastWon ? tally.streak : 0, lastWon: false };
  if (status !== "playing") tally = { ...tally, bestScore: Math.max(tally.bestScore, score) };
  if (status === "won") {
    const streak = tally.streak + 1;
    tally = { ...tally, won: tally.won + 1, streak, bestStreak: Math.max(tally.bestStreak, streak), lastWon: true };
  }
  const statistics = { ...profile.statistics, [`${rules}/${piles}`]: tally };
  return [
    { ...profile, statistics },
    { ...play, counted: true, counts: status !== "won" },
  ];
}
