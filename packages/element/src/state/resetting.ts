import type { Play } from "./play.ts";
import { type State, tableOf } from "./state.ts";
import { tallyKey } from "./statistics.ts";

/** Clears the statistics of the rules on the table. A game that is played on afterwards counts as a new one. */
export function resetStatistics(state: State): State {
  const { profile, recent, game } = state;
  const { name, piles } = tableOf(state).rules;
  const others = Object.entries(profile.statistics).filter(
    ([key]) => !`${key}/`.startsWith(`${tallyKey(name, piles)}/`),
  );
  const uncount = (play: Play): Play =>
    play.record.rules === name && play.record.piles === piles ? { ...play, counted: false } : play;
  return {
    ...state,
    profile: { ...profile, statistics: Object.fromEntries(others) },
    recent: recent.map(uncount),
    game: game && { ...game, play: uncount(game.play) },
  };
}
