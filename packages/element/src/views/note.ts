import { html, nothing, type TemplateResult } from "lit";
import { giveUp, isOver, isWaiting } from "../state/help.ts";
import { gameOf, hasGame, isPlaying, isWatched, type State } from "../state/state.ts";
import { textButton } from "./buttons.ts";
import type { Scene } from "./scene.ts";
import { wayBackButton } from "./way-back.ts";

/** The one place where the element talks during play. It keeps its size, so that the piles stay where they are. */
export function noteView(scene: Scene): TemplateResult {
  const { note, line } = scene.state;
  const isAdvice = line && line.kind !== "run";
  const waits = isWaiting(scene.state) && !hasEnding(scene.state);
  const tone = waits ? "" : note?.isRefusal ? "refusal" : isAdvice ? "advice" : "";
  const view = waits ? waitingView : isAdvice && !note?.action ? scene.later?.lineView : promptView;
  return html`<div class="note"><div part="note" class=${tone}>${view?.(scene)}</div></div>`;
}

export function hasEnding(state: State): boolean {
  return isOver(state) && !isWatched(state) && !state.isEndingClosed;
}

export function waitingView({ state, words, act }: Scene): TemplateResult {
  return html`<p class="waiting">${words.text(state.question?.name === "deal" ? "dealing" : "thinking")}</p>
    ${textButton(words.text("cancel"), () => act(giveUp))}`;
}

function promptView(scene: Scene): TemplateResult {
  const { state, words, act, later } = scene;
  const action = state.note?.action;
  const outlook = isPlaying(state) && !state.note ? later?.outlookView(scene) : nothing;
  const offer = hasEnding(state) ? null : (wayBackButton(scene) ?? later?.reviewButton(scene));
  return html`<p>${state.note?.text(words) ?? prompt(scene, Boolean(offer))}</p>${action ? textButton(action.label(words), () => act(action.change)) : [outlook, offer]}`;
}

/** `isBrief` leaves room for a button. */
function prompt({ state, words }: Scene, isBrief: boolean): string {
  if (!hasGame(state)) return "";
  const { position, snapshot, play } = gameOf(state);
  if (!isPlaying(state)) return words.ending(gameOf(state))[1];
  const { goal } = play.record;
  const progress = goal ? ` ${words.text("promptGoal", { score: snapshot.score, goal })}` : "";
  if (position.drawn) return words.text("promptPlace", { card: words.card(position.drawn) }) + progress;
  if (position.stock.length === 52) return words.text(isBrief || goal ? "adviseDraw" : "promptStart") + progress;
  return words.text(position.rules.pileMoves ? "promptDraw" : "adviseDraw") + progress;
}
