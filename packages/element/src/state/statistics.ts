import type { Grade } from "@corner-suite/analysis";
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
  /** Only what the player has set. */
  readonly settings: Partial<Settings>;
  /** By rule set and number of piles, `standard/9`, and again by grade, `standard/9/easy`. */
  readonly statistics: Readonly<Record<string, Tally>>;
}

export const EMPTY_TALLY: Tally = { played: 0, won: 0, streak: 0, bestStreak: 0, bestScore: 0, lastWon: false };
export const EMPTY_PROFILE: Profile = { settings: {}, statistics: {} };

export function tallyKey(rules: string, piles: number, grade?: Grade | null): string {
  return `${rules}/${piles}${grade ? `/${grade}` : ""}`;
}

export function tallyOf({ statistics }: Profile, rules: string, piles: number, grade?: Grade | null): Tally {
  return statistics[tallyKey(rules, piles, grade)] ?? EMPTY_TALLY;
}

/** Counts a game after a move: once as played, and at most once as won. */
export function count(profile: Profile, play: Play, snapshot: Snapshot): [Profile, Play] {
  if (!play.counts || !play.begun || (play.counted && snapshot.status === "playing")) return [profile, play];
  const { rules, piles } = play.record;
  const statistics = { ...profile.statistics };
  for (const grade of [null, play.grade])
    statistics[tallyKey(rules, piles, grade)] = add(tallyOf(profile, rules, piles, grade), play, snapshot);
  return [
    { ...profile, statistics },
    { ...play, counted: true, counts: snapshot.status !== "won" },
  ];
}

function add(before: Tally, { counted }: Play, { status, score }: Snapshot): Tally {
  let tally = before;
  // A loss can be undone, so a streak breaks only when the next game begins.
  if (!counted)
    tally = { ...tally, played: tally.played + 1, streak: tally.lastWon ? tally.streak : 0, lastWon: false };
  if (status !== "playing") tally = { ...tally, bestScore: Math.max(tally.bestScore, score) };
  if (status !== "won") return tally;
  const [won, streak] = [tally.won + 1, tally.streak + 1];
  // The tally may be younger than the game: the first format had none by grade.
  const played = Math.max(tally.played, won);
  return { ...tally, played, won, streak, bestStreak: Math.max(tally.bestStreak, streak), lastWon: true };
}
