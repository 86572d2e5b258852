import type { TemplateResult } from "lit";
import { resume } from "../state/dealing.ts";
import { offers } from "../state/offers.ts";
import { hasMoves, isSameDeal } from "../state/play.ts";
import { textButton } from "./buttons.ts";
import type { Scene } from "./scene.ts";

/** Leads to the game that was just left, unless that was won. Another deal is offered only where New game is. */
export function wayBackButton({ state, words, act }: Scene): TemplateResult | null {
  const shown = state.game?.play;
  const left = state.recent.find(({ id }) => id === state.wayBack);
  if (!shown || !left || left.id === shown.id || !hasMoves(left) || left.wasWon) return null;
  if (!offers(state, "new") && !isSameDeal(left.record, shown.record)) return null;
  return textButton(words.text("wayBack"), () => act((now) => resume(now, left.id)));
}
