import type { App } from "../app.ts";
import type { GameEvent } from "../events.ts";
import { countEnd, countGame, EMPTY_TALLY, type Tally } from "../game/statistics.ts";
import type { Profile } from "./saved-state.ts";

export function tallyOf({ statistics }: Profile, rules: string, piles: number): Tally {
  return statistics[`${rules}/${piles}`] ?? EMPTY_TALLY;
}

/** Stores the game after what has just happened, and counts it once as played and at most once as won. */
export function keep({ session, store }: App, events: readonly GameEvent[]): void {
  if (!session.current) return;
  const { play, snapshot } = session.current;
  const { rules, piles } = play.record;
  const isFirstMove = play.counts && play.begun && !play.counted;
  const isEnd = play.counts && events.some(({ type }) => type === "game-move") && snapshot.status !== "playing";
  const isWin = isEnd && snapshot.status === "won";
  session.amend({ counted: play.counted || isFirstMove, counts: play.counts && !isWin });
  store.update((state) => {
    let tally = tallyOf(state, rules, piles);
    if (isFirstMove) tally = countGame(tally);
    if (isEnd) tally = countEnd(tally, isWin, snapshot.score);
    return { game: session.game.play, statistics: { ...state.statistics, [`${rules}/${piles}`]: tally } };
  });
}
