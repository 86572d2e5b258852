import { html, nothing, type TemplateResult } from "lit";
import { giveUp } from "../state/help.ts";
import { gameOf, hasGame, isPlaying, type State, setting } from "../state/state.ts";
import { textButton } from "./buttons.ts";
import type { Scene } from "./scene.ts";
import { wayBackButton } from "./way-back.ts";

/** The one place where the element talks during play. It keeps its size, so that the piles stay where they are. */
export function noteView(scene: Scene): TemplateResult {
  const { note, line, question } = scene.state;
  const isAdvice = line && line.kind !== "run";
  const isWaiting = question && question.name !== "outlook" && question.name !== "routes" && !hasEnding(scene.state);
  const tone = isWaiting ? "" : note?.isRefusal ? "refusal" : isAdvice ? "advice" : "";
  const view = isWaiting ? waitingView : isAdvice && !note?.action ? scene.later?.lineView : promptView;
  return html`<div class="note"><div part="note" class=${tone}>${view?.(scene)}</div></div>`;
}

export function hasEnding(state: State): boolean {
  return hasGame(state) && !isPlaying(state) && !state.isEndingClosed;
}

export function waitingView({ state, words, act }: Scene): TemplateResult {
  return html`<p class="waiting">${words.text(state.question?.name === "deal" ? "dealing" : "thinking")}</p>
    ${textButton(words.text("cancel"), () => act(giveUp))}`;
}

function promptView(scene: Scene): TemplateResult {
  const { state, words, act, later } = scene;
  const action = state.note?.action;
  const outlook = isPlaying(state) && setting(state, "peek") && !state.note ? later?.outlookView(scene) : nothing;
  return html`<p>${state.note?.text(words) ?? prompt(scene)}</p>${action ? textButton(action.label(words), () => act(action.change)) : [outlook, wayBackButton(scene)]}`;
}

function prompt({ state, words }: Scene): string {
  if (!hasGame(state)) return "";
  const { position, snapshot } = gameOf(state);
  if (!isPlaying(state)) return words.ending(snapshot)[1];
  if (position.drawn) return words.text("promptPlace", { card: words.card(position.drawn) });
  if (position.stock.length === 52) return words.text("promptStart");
  return words.text(position.rules.pileMoves ? "promptDraw" : "adviseDraw");
}
