import { dealFound } from "./dealing.ts";
import { allowance } from "./limits.ts";
import { gameOf, hasGame, isPlaying, type State, setting } from "./state.ts";

export function askHint(state: State): State {
  if (allowance(state, "hint") === 0) return state;
  const input = gameOf(state).play.record;
  return { ...state, line: null, question: isPlaying(state) ? { name: "hint", input } : state.question };
}

export function askSolution(state: State): State {
  const { play, status } = gameOf(state);
  const input = status === "won" ? { ...play.record, moves: [] } : play.record;
  return { ...state, line: null, question: { name: "solution", input } };
}

export function isOver(state: State): boolean {
  return hasGame(state) && !isPlaying(state);
}

export function askReview(state: State): State {
  return gameOf(state).status === "playing" ? state : { ...state, panel: { name: "review" } };
}

/** Asks for what the player wants to know after each move, unless something else is under way. */
export function askUnbidden(state: State): State {
  const { game, line, outlook, chance } = state;
  if (!game || !isPlaying(state) || state.question || line?.isPlaying || line?.isCarrying) return state;
  const input = game.play.record;
  if (setting(state, "peek") && !outlook) return { ...state, question: { name: "outlook", input } };
  const isDue = setting(state, "showChance") && chance?.position !== game.position;
  return isDue ? { ...state, question: { name: "chance", input } } : state;
}

/** Whether the player is waiting for an answer. The others come beside the play. */
export function isWaiting({ question }: State): boolean {
  return ["hint", "solution", "deal"].includes(question?.name ?? "");
}

/** Goes on without an answer: the player has cancelled, or none can be had. */
export function giveUp(state: State): State {
  const { question } = state;
  if (question?.name === "deal") return dealFound(state, null, question.input);
  const next = { ...state, question: null };
  if (question?.name === "chance") return takeChance(next, null);
  return question?.name === "outlook" ? { ...next, outlook: "unknown" } : next;
}

export function takeChance(state: State, value: number | null): State {
  return { ...state, chance: { position: gameOf(state).position, value } };
}
