import { drawIfSafe } from "./actions.ts";
import { askUnbidden } from "./help.ts";
import type { State } from "./state.ts";

/** What the element does by itself once the page has heard of a change. It gives the same state when it is done. */
export function followUp(state: State): State {
  return state.mayDraw ? drawIfSafe({ ...state, mayDraw: null }, state.mayDraw === "joined") : askUnbidden(state);
}
