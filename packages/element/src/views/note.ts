import { html, nothing, type TemplateResult } from "lit";
import type { App } from "../app.ts";
import { textButton } from "./buttons.ts";

/** The one place where the element talks during play. It keeps its size, so that the piles stay where they are. */
export function noteView(app: App): TemplateResult {
  const { notices, guide, thinker } = app;
  const line = guide.line?.kind === "run" ? null : guide.line;
  const isWaiting = thinker.job && thinker.job !== "outlook" && thinker.job !== "routes" && !hasEnding(app);
  const tone = isWaiting ? "" : notices.note?.isRefusal ? "refusal" : line ? "advice" : "";
  const content = isWaiting
    ? waitingView(app)
    : line && !notices.note?.action
      ? app.loader.loaded?.lineView(app, line)
      : promptView(app);
  return html`<div class="note"><div part="note" class=${tone}>${content}</div></div>`;
}

export function hasEnding(app: App): boolean {
  return app.hasGame && !app.isPlaying && !app.panels.isEndingClosed;
}

export function waitingView({ words, thinker }: App): TemplateResult {
  return html`<p class="waiting">${words.text(thinker.job === "deal" ? "dealing" : "thinking")}</p>
    ${textButton(words.text("cancel"), () => thinker.cancel())}`;
}

function promptView(app: App): TemplateResult {
  const { note } = app.notices;
  const outlook = app.isPlaying && app.setting("peek") && !note ? app.loader.loaded?.outlookView(app) : nothing;
  return html`<p>${note?.text ?? prompt(app)}</p>${note?.action ? textButton(note.action.label, note.action.run) : outlook}`;
}

function prompt(app: App): string {
  const { words, position } = app;
  if (!app.hasGame) return "";
  if (!app.isPlaying) return words.ending(app.session.game.snapshot)[1];
  if (position.drawn) return words.text("promptPlace", { card: words.card(position.drawn) });
  if (position.stock.length === 52) return words.text("promptStart");
  return words.text(position.rules.pileMoves ? "promptDraw" : "adviseDraw");
}
