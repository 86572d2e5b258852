import { dealFound } from "./dealing.ts";
import { gameOf, isPlaying, type State, setting } from "./state.ts";

export function askHint(state: State): State {
  const input = gameOf(state).play.record;
  return { ...state, line: null, question: isPlaying(state) ? { name: "hint", input } : state.question };
}

export function askSolution(state: State): State {
  const { play, snapshot } = gameOf(state);
  const input = snapshot.status === "won" ? { ...play.record, moves: [] } : play.record;
  return { ...state, line: null, question: { name: "solution", input } };
}

export function askReview(state: State): State {
  const { play, snapshot } = gameOf(state);
  if (snapshot.status !== "lost") return state;
  return { ...state, isEndingClosed: false, question: { name: "review", input: play.record } };
}

/** Asks whether the game can still be won, if the player wants that and nothing else is under way. */
export function peek(state: State): State {
  if (!setting(state, "peek") || !isPlaying(state) || state.outlook || state.question) return state;
  return state.line?.isPlaying ? state : { ...state, question: { name: "outlook", input: gameOf(state).play.record } };
}

/** Goes on without an answer: the player has cancelled, or none can be had. */
export function giveUp(state: State): State {
  const { question, outlook } = state;
  if (question?.name === "deal") return dealFound(state, null, question.input);
  return { ...state, question: null, outlook: question?.name === "outlook" ? "unknown" : outlook };
}
