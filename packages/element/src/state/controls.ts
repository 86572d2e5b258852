import { message } from "../texts/words.ts";
import { step } from "./actions.ts";
import { restart } from "./dealing.ts";
import { askHint } from "./help.ts";
import { allowance } from "./limits.ts";
import { setPlaying } from "./line.ts";
import type { ControlName } from "./offers.ts";
import { redo, undo } from "./session.ts";
import { gameOf, hasGame, isPlaying, type PanelName, type State } from "./state.ts";

export function isAvailable(state: State, control: ControlName): boolean {
  if (control === "new" || control === "menu") return true;
  if (!hasGame(state)) return false;
  const { moves, undone } = gameOf(state).play.record;
  if (control === "hint") return isPlaying(state) && (state.line?.kind === "hint" || allowance(state, "hint") > 0);
  if (control === "redo") return undone.length > 0 && isPlaying(state);
  return moves.length > 0 && (control === "restart" || allowance(state, "undo") > 0);
}

/** What a control does, whether by its button or by its key. */
export function press(state: State, control: ControlName): State {
  if (!isAvailable(state, control)) return state;
  if (control === "undo") return undo(state, "user");
  if (control === "redo") return redo(state, "user");
  if (control === "restart") return restart(state);
  if (control !== "hint") return openPanel(state, control);
  // Asking again takes the hint's next step.
  return state.line?.kind === "hint" ? step(state) : askHint(state);
}

export function openPanel(state: State, name: PanelName): State {
  return { ...setPlaying(state, false), panel: { name } };
}

export function offerLessons(state: State): State {
  const action = { label: message("lessons"), change: (now: State) => openPanel({ ...now, note: null }, "lessons") };
  return { ...state, note: { text: message("lessonsOffer"), action } };
}

export function closePanel(state: State): State {
  return { ...state, panel: null };
}
