import { html, nothing, type TemplateResult } from "lit";
import type { App } from "../app.ts";
import type { Line } from "../game/guide.ts";
import { iconButton, textButton } from "./buttons.ts";

/** The one place where the element talks during play. It keeps its size, so that the piles stay where they are. */
export function noteView(app: App): TemplateResult {
  const { notices, guide, thinker } = app;
  const line = guide.line?.kind === "run" ? null : guide.line;
  const isWaiting = thinker.job && thinker.job !== "outlook" && thinker.job !== "routes" && !hasEnding(app);
  const tone = isWaiting ? "" : notices.note?.isRefusal ? "refusal" : line ? "advice" : "";
  const content = isWaiting ? waitingView(app) : line && !notices.note?.action ? lineView(app, line) : promptView(app);
  return html`<div class="note"><div part="note" class=${tone}>${content}</div></div>`;
}

export function hasEnding(app: App): boolean {
  return app.hasGame && !app.isPlaying && !app.panels.isEndingClosed;
}

export function waitingView({ words, thinker }: App): TemplateResult {
  return html`<p class="waiting">${words.text(thinker.job === "deal" ? "dealing" : "thinking")}</p>
    ${textButton(words.text("cancel"), () => thinker.cancel())}`;
}

function lineView({ guide, words, notices }: App, { moves, reason }: Line): TemplateResult {
  const { done, isPlaying } = guide;
  const progress = moves.length > 1 ? `(${words.text("progress", { step: done + 1, steps: moves.length })})` : "";
  const playName = isPlaying ? "pause" : "play";
  const step = (): void => {
    guide.setPlaying(false);
    guide.step();
  };
  return html`<p><b>${isPlaying ? "" : words.advice(moves[done])} ${progress}</b> ${notices.note?.text ?? reason?.()}</p>
    <span class="steps">${iconButton("step", words.text("step"), step)}
    ${iconButton(playName, words.text(playName), () => guide.setPlaying(!isPlaying))}
    ${iconButton("close", words.text("close"), () => guide.show(null))}</span>`;
}

function promptView(app: App): TemplateResult {
  const { notices, words, help } = app;
  const action = notices.note?.action;
  const verdict = help.outlook;
  const outlook = html`<span class="outlook ${verdict ?? "waiting"}">${words.text(verdict ?? "thinking")}</span>`;
  return html`<p>${notices.note?.text ?? prompt(app)}</p>
    ${action ? textButton(action.label, action.run) : app.isPlaying && app.setting("peek") && !notices.note ? outlook : nothing}`;
}

function prompt(app: App): string {
  const { words, position } = app;
  if (!app.hasGame) return "";
  if (!app.isPlaying) return words.ending(app.session.game.snapshot)[1];
  if (position.drawn) return words.text("promptPlace", { card: words.card(position.drawn) });
  if (position.stock.length === 52) return words.text("promptStart");
  return words.text(position.rules.pileMoves ? "promptDraw" : "adviseDraw");
}
