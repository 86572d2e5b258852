import type { Play } from "./play.ts";
import { gameOf, isPlaying, type State } from "./state.ts";

/** The milliseconds that the game on the table has taken, up to this moment. */
export function elapsedOf({ game, clock }: State): number {
  if (!game) return 0;
  return game.play.elapsed + (isTiming(clock, game.play) ? Math.round(performance.now() - clock.since) : 0);
}

/** Whether the clock has not been overtaken: by another game, or by a later reading from a move or another tab. */
export function isTiming(clock: State["clock"], play: Play): clock is NonNullable<State["clock"]> {
  return clock?.id === play.id && clock.elapsed === play.elapsed;
}

/** Time runs from the first move, while the game can be seen and no dialog or lesson is open. */
export function isTimeRunning(state: State): boolean {
  return isPlaying(state) && gameOf(state).play.begun && !state.panel && !state.lesson && !state.isHidden;
}
