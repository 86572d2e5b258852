import type { JudgedTurn, TurnReview } from "@corner-suite/analysis";
import { judgedTurns, keyTurn } from "@corner-suite/analysis/story";
import type { Move } from "@corner-suite/engine";
import { goBack } from "../state/branching.ts";
import { resume } from "../state/dealing.ts";
import type { Play } from "../state/play.ts";
import { hasFreeHelp, type State } from "../state/state.ts";
import { later, laterMessage } from "../texts/later.ts";
import type { Message } from "../texts/words.ts";
import { advise } from "../thinking/answers.ts";

/** Moves to make in place of the player's. `peeked` says that only the order of the stock speaks for them. */
export interface BetterPlan {
  readonly moves: readonly Move[];
  readonly peeked: boolean;
}

/** The turn that the player has chosen, or else the one that mattered most. */
export function shownTurn({ panel }: State, review: TurnReview): JudgedTurn | undefined {
  return judgedTurns(review).find(({ draw }) => draw === panel?.draw) ?? keyTurn(review);
}

export function showTurn(state: State, draw: number, step?: number): State {
  return state.panel ? { ...state, panel: { ...state.panel, draw, step } } : state;
}

/** At the last chance these keep the win or the best score, so the review offers one plan wherever it speaks of that turn. */
export function betterPlan({ lastChance }: TurnReview, { draw, mistake, better }: JudgedTurn): BetterPlan | null {
  if (draw === lastChance?.draw) return lastChance;
  return mistake && better ? { moves: better, peeked: false } : null;
}

/** The latest turn, up to this one, from which the game can be won or its best score reached. None if that was done. */
export function turnToPlayOn(review: TurnReview, turn: JudgedTurn): JudgedTurn | undefined {
  const { finding, lastChance } = review;
  if (finding === "won") return turn;
  return judgedTurns(review).findLast(({ draw }) => lastChance && draw <= Math.min(turn.draw, lastChance.draw));
}

/** Only now does the game under review come to the table. It goes back to a turn, and offers the better moves. */
export function playOn(state: State, play: Play, review: TurnReview, turn: JudgedTurn): State {
  const before = goBack({ ...resume(state, play.id), panel: null }, turn.index);
  const plan = betterPlan(review, turn);
  return plan && hasFreeHelp(state) ? advise(before, plan.moves, reasonFor(plan, review)) : before;
}

function reasonFor({ peeked }: BetterPlan, { bestScore: best }: TurnReview): Message {
  if (peeked && best !== null) return (words) => later(words, "savingBest", { best });
  return laterMessage(peeked ? "savingMoves" : "betterMoves");
}
