import { isOver } from "../state/help.ts";
import { gameOf, type State } from "../state/state.ts";
import type { Store } from "../state/store.ts";

/** A review is worked on only while its dialog is open, and the dialog goes if the work is dropped. */
export function keepReview(store: Store): void {
  const work = (): void => store.apply(followDialog);
  store.watch(isOpen, work);
  store.watch(
    (state) => state.question,
    () => store.apply(closeIfDropped),
  );
  work();
}

function isOpen({ panel }: State): boolean {
  return panel?.name === "review";
}

function followDialog(state: State): State {
  const { panel, question } = state;
  if (panel?.name !== "review") return question?.name === "review" ? { ...state, question: null } : state;
  if (!panel.play && !isOver(state)) return { ...state, panel: null };
  const play = panel.play ?? gameOf(state).play;
  return { ...state, panel: { ...panel, play }, question: { name: "review", input: play.record } };
}

/** The player has cancelled, or the table has changed under the dialog. */
function closeIfDropped(state: State): State {
  const isKept = !isOpen(state) || state.panel?.review?.isFinal || state.question?.name === "review";
  return isKept ? state : { ...state, panel: null };
}
