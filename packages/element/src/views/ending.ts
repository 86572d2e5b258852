import type { Card } from "@corner-suite/engine";
import { html, nothing, type TemplateResult } from "lit";
import { newGame, restart } from "../state/dealing.ts";
import { isWaiting } from "../state/help.ts";
import { offers } from "../state/offers.ts";
import { gameOf, type State } from "../state/state.ts";
import { clockFace } from "../texts/clock-face.ts";
import { later } from "../texts/later.ts";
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
  const { status, play } = gameOf(state);
  const [heading, detail] = words.ending(gameOf(state));
  const note = state.note?.isRefusal ? undefined : state.note?.text(words);
  return html`<div class="ending-place"><div part="ending" class="ending ${status}" role="group" aria-label=${heading} tabindex="-1">
    <div class="emblem">${emblemOf(state).map((card) => cardPicture(words, card))}</div>
    <p><b>${heading}</b> ${note ?? detail} <span class="time">${later(words, "elapsed", { time: clockFace(play.elapsed) })}</span>
      ${uncountedView(scene)}</p>
    <div class="choices">${isWaiting(state) ? waitingView(scene) : choicesView(scene, status === "lost")}<slot name="ending"></slot></div>
    ${iconButton("close", words.text("close"), () => act((now) => ({ ...now, isEndingClosed: true })))}</div></div>`;
}

/** Where a win does not count, why not. A puzzle with no menu has no statistics to speak of. */
function uncountedView({ state, words }: Scene): TemplateResult | null {
  const {
    status,
    play: { uncounted },
  } = gameOf(state);
  if (status !== "won" || !uncounted || (uncounted === "puzzle" && !offers(state, "menu"))) return null;
  return html`<span class="uncounted">${later(words, `uncounted-${uncounted}`)}</span>`;
}

/** On a phone the box covers the card that lost, so it shows that card. */
function emblemOf(state: State): readonly Card[] {
  const {
    status,
    position: { drawn },
  } = gameOf(state);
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
