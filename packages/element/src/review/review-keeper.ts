import { isOver } from "../state/help.ts";
import { gameOf, type State } from "../state/state.ts";
import type { Store } from "../state/store.ts";

/** A review is worked on only while its dialog is open, and the dialog goes when the review does. */
export function keepReview(store: Store): void {
  const work = (): void => store.apply(followDialog);
  store.watch(isOpen, work);
  store.watch(
    (state) => state.review ?? state.question,
    () => store.apply(closeIfEmpty),
  );
  work();
}

function isOpen({ panel }: State): boolean {
  return panel?.name === "review";
}

/** A review that was closed before it was exact is worked out again. */
function followDialog(state: State): State {
  const { review, question } = state;
  if (!isOpen(state)) return question?.name === "review" ? { ...state, question: null } : state;
  if (!isOver(state)) return { ...state, panel: null };
  const isExact = review && "isFinal" in review && review.isFinal;
  return isExact ? state : { ...state, question: { name: "review", input: gameOf(state).play.record } };
}

/** The player has cancelled, or another game is on the table. */
function closeIfEmpty(state: State): State {
  return isOpen(state) && !state.review && state.question?.name !== "review" ? { ...state, panel: null } : state;
}
