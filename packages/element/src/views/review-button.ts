import type { TemplateResult } from "lit";
import { askReview, isOver } from "../state/help.ts";
import { offers } from "../state/offers.ts";
import { later } from "../texts/later.ts";
import { textButton } from "./buttons.ts";
import type { Scene } from "./scene.ts";

/** `leads` makes it the main button, if the game was lost. */
export function reviewButton({ state, words, act }: Scene, leads = false): TemplateResult | null {
  if (!isOver(state) || !offers(state, "hint")) return null;
  const asksWhy = leads && state.game?.status === "lost";
  return textButton(later(words, asksWhy ? "review" : "reviewGame"), () => act(askReview), asksWhy);
}
