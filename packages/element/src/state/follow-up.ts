import { drawIfSafe } from "./actions.ts";
import { elapsedOf, isTimeRunning, isTiming } from "./clock.ts";
import { askUnbidden } from "./help.ts";
import { amend } from "./session.ts";
import { gameOf, type State } from "./state.ts";

/** What the element does by itself once the page has heard of a change. It gives the same state when it is done. */
export function followUp(state: State): State {
  if (state.mayDraw) return drawIfSafe({ ...state, mayDraw: null }, state.mayDraw === "joined");
  return askUnbidden(startOrStopClock(state));
}

function startOrStopClock(state: State): State {
  if (isTimeRunning(state)) {
    const { play } = gameOf(state);
    const clock = { id: play.id, elapsed: play.elapsed, since: performance.now() };
    return isTiming(state.clock, play) ? state : { ...state, clock };
  }
  if (!state.clock) return state;
  // A game that has ended keeps the time of its last move, which `game-end` has reported.
  return { ...(state.game?.status === "playing" ? amend(state, { elapsed: elapsedOf(state) }) : state), clock: null };
}
