import { gate } from "./actions.ts";
import { type Change, isWatched, type State } from "./state.ts";

/** The state that the player sees and acts on: a lesson's table, while one lies over the game. */
export function shownState(state: State): State {
  const { lesson, words } = state;
  return lesson ? { ...lesson.table, lesson, words, beneath: state } : state;
}

const harmlessChanges = new WeakSet<Change>();

/** Marks a change that alters no game. No other reaches a diagram or a replay. */
export function harmless(change: Change): Change {
  harmlessChanges.add(change);
  return change;
}

/** A change that the player makes, to whichever table is shown. */
export function byPlayer(change: Change): Change {
  return (state) => {
    if (isWatched(state) && !harmlessChanges.has(change)) return state;
    return state.lesson ? state.lesson.take(state, change) : gate(change)(state);
  };
}
