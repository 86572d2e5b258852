import type { ReviewedTurn, TurnReview } from "@corner-suite/analysis";
import { attempt } from "../panels/attempt.ts";
import { goBack } from "../state/branching.ts";
import { resume } from "../state/dealing.ts";
import type { Change, State } from "../state/state.ts";
import { laterMessage } from "../texts/later.ts";
import { advise } from "../thinking/answers.ts";
import type { Scene } from "../views/scene.ts";

/** The turn that the player has chosen, or else the one that most deserves a look. */
export function shownTurn({ panel }: State, { turns, losingMove }: TurnReview): ReviewedTurn {
  const [worst] = turns.filter(({ mistake }) => mistake).sort((one, other) => one.skill - other.skill);
  const draw = panel?.draw ?? worst?.draw ?? losingMove?.draw ?? turns.length;
  return turns[Math.max(1, Math.min(draw, turns.length)) - 1];
}

export function showTurn(state: State, draw: number): State {
  return state.panel && state.panel.draw !== draw ? { ...state, panel: { ...state.panel, draw } } : state;
}

/** Only now does the game under review come to the table. */
export function leaveFor(scene: Scene, change: Change): void {
  attempt(scene, (state) => change({ ...resume(state, state.panel?.play?.id ?? ""), panel: null }));
}

/** Goes back to the table just after a draw, and offers the better plan where the player's was a mistake. */
export function playOn(state: State, { index, mistake, better }: ReviewedTurn): State {
  const before = goBack(state, index);
  return mistake && better ? advise(before, better, laterMessage("betterMoves")) : before;
}
