import type { GameRecord } from "@corner-suite/engine";
import type { Play } from "./play.ts";
import { type Profile, type Row, rowOf, WINNING_SCORE, withRow } from "./profile.ts";
import { kindOf } from "./statistics.ts";

type Entry = Row<"ledger">;

/** A short name for a deal, whatever the rules: a hash of its start and its cards. */
function dealKey({ start = "", cards }: GameRecord): string {
  const modulus = 2 ** 45 - 55;
  return [...`${start}${cards}`]
    .reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % modulus, 0)
    .toString(36);
}

export function entryOf(profile: Profile, { gameId }: Play): Entry {
  return rowOf(profile, "ledger", gameId);
}

export function enter(profile: Profile, play: Play, change: Partial<Entry>): Profile {
  return withRow(profile, "ledger", play.gameId, { deal: dealKey(play.record), ...change });
}

/** The sum of a field over all the games of this game's deal. */
export function sumOverDeal(profile: Profile, play: Play, figure: (entry: Entry) => number | boolean): number {
  const deal = dealKey(play.record);
  return [...profile.ledger.values()].reduce((sum, entry) => sum + Number(entry.deal === deal && figure(entry)), 0);
}

export function attemptOf(profile: Profile, play: Play): number {
  return entryOf(profile, play).attempt || 1 + sumOverDeal(profile, play, ({ attempt }) => attempt > 0);
}

/** Why the statistics would leave out a win of this game, if they would. */
export function whyUncounted(profile: Profile, play: Play): Play["uncounted"] {
  if (play.record.start || play.record.goal) return "puzzle";
  if (entryOf(profile, play).score === WINNING_SCORE) return "again";
  return sumOverDeal(profile, play, ({ isSpoiled }) => isSpoiled) > 0 ? "solution" : play.uncounted;
}

/** Enters a game after a move in it. `finalScore` is null while it goes on. */
export function enterMove(profile: Profile, play: Play, finalScore: number | null): Profile {
  const { record, grade, time, uncounted } = play;
  const entry = entryOf(profile, play);
  const begun = entry.attempt ? profile : enter(profile, play, { attempt: attemptOf(profile, play) });
  if (uncounted) return enterLeaving(begun, play, time);
  if (finalScore === null && isOpen(profile, play)) return begun;
  return enter(begun, play, {
    kind: kindOf(record.rules, record.piles, grade),
    time: Math.max(time, entry.time + 1, resetTime(profile, record) + 1),
    isOver: finalScore !== null,
    score: Math.max(entry.score, finalScore ?? 0),
  });
}

/** A game that is left unfinished ends there, unless it is taken up again. */
export function enterLeaving(profile: Profile, play: Play, time: number): Profile {
  if (!isOpen(profile, play)) return profile;
  return enter(profile, play, { time: Math.max(time, entryOf(profile, play).time), isOver: true });
}

function isOpen(profile: Profile, play: Play): boolean {
  const { kind, isOver, time } = entryOf(profile, play);
  return kind !== "" && !isOver && time > resetTime(profile, play.record);
}

function resetTime(profile: Profile, { rules, piles }: GameRecord): number {
  return rowOf(profile, "resets", kindOf(rules, piles)).time;
}
