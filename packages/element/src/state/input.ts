import { gate } from "./actions.ts";
import type { Change, State } from "./state.ts";

/** The state that the player sees and acts on: a lesson's table, while one lies over the game. */
export function shownState(state: State): State {
  const { lesson, words } = state;
  return lesson ? { ...lesson.table, lesson, words } : state;
}

/** A change that the player makes, to whichever table is shown. */
export function byPlayer(change: Change): Change {
  return (state) => (state.lesson ? state.lesson.take(state, change) : gate(change)(state));
}
