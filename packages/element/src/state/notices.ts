import { CornerSuiteError } from "@corner-suite/engine/errors";
import type { GameEvent } from "../events.ts";
import type { Message } from "../texts/words.ts";
import type { Note, State } from "./state.ts";

export function emit(state: State, event: GameEvent): State {
  return { ...state, events: [...state.events, event] };
}

/** For screen readers only. */
export function announce(state: State, text: Message): State {
  return { ...state, spoken: [...state.spoken, text] };
}

export function say(state: State, text: Message): State {
  return announce({ ...state, note: { text } }, text);
}

export function refuse(state: State, text: Message, action?: Note["action"]): State {
  return announce({ ...state, note: { text, isRefusal: true, action } }, text);
}

/** Shows bad input to the player, and tells the page. Any other error is a bug, and is thrown on. */
export function fail(state: State, error: unknown): State {
  if (!(error instanceof CornerSuiteError)) throw error;
  const detail = { code: error.code, message: error.message };
  return emit({ ...state, problem: detail }, { type: "game-error", detail });
}

/** Takes down the message of a problem that has gone. */
export function mended(state: State, code: string): State {
  return state.problem?.code === code ? { ...state, problem: null } : state;
}
