import type { Card } from "@corner-suite/engine";
import { html, nothing, type TemplateResult } from "lit";
import { newGame, restart } from "../state/dealing.ts";
import { isWaiting } from "../state/help.ts";
import { offers } from "../state/offers.ts";
import { gameOf, type State } from "../state/state.ts";
import { iconButton, textButton } from "./buttons.ts";
import { cardPicture } from "./card.ts";
import { hasEnding, waitingView } from "./note.ts";
import { reviewButton } from "./review-button.ts";
import type { Scene } from "./scene.ts";
import { wayBackButton } from "./way-back.ts";

const COURT = ["JC", "KS", "QH"] as const;

/** How the game ended, and what to do next. */
export function endingView(scene: Scene): TemplateResult | typeof nothing {
  const { state, words, act } = scene;
  if (!hasEnding(state)) return nothing;
  const { snapshot } = gameOf(state);
  const [heading, detail] = words.ending(snapshot);
  const note = state.note?.isRefusal ? undefined : state.note?.text(words);
  return html`<div class="ending-place"><div part="ending" class="ending ${snapshot.status}" role="group" aria-label=${heading} tabindex="-1">
    <div class="emblem">${emblemOf(state).map((card) => cardPicture(words, card))}</div>
    <p><b>${heading}</b> ${note ?? detail}</p>
    <div class="choices">${isWaiting(state) ? waitingView(scene) : choicesView(scene, snapshot.status === "lost")}</div>
    ${iconButton("close", words.text("close"), () => act((now) => ({ ...now, isEndingClosed: true })))}</div></div>`;
}

/** On a phone the box covers the card that lost, so it shows that card. */
function emblemOf(state: State): readonly Card[] {
  const { status, drawn } = gameOf(state).snapshot;
  if (status === "won") return COURT;
  return drawn ? [drawn] : [];
}

function choicesView(scene: Scene, isLost: boolean): unknown[] {
  const { state, words, act } = scene;
  return [
    reviewButton(scene, true),
    wayBackButton(scene) ??
      (isLost && offers(state, "restart") && textButton(words.text("restart"), () => act(restart))),
    offers(state, "new") && textButton(words.text("new"), () => act(newGame), !isLost),
  ].filter(Boolean);
}
