import type { Review } from "@corner-suite/analysis";
import { html, type TemplateResult } from "lit";
import type { App } from "../app.ts";
import type { Line } from "../game/guide.ts";
import { later } from "../texts/later-texts.ts";
import { rescue } from "../thinking/answers.ts";
import { iconButton, textButton } from "./buttons.ts";

/** A hint or a solution: its next move, its reason, and the buttons that play it. */
export function lineView({ guide, words, notices }: App, { moves, reason }: Line): TemplateResult {
  const { done, isPlaying } = guide;
  const progress = moves.length > 1 ? `(${later(words, "progress", { step: done + 1, steps: moves.length })})` : "";
  const playName = isPlaying ? "pause" : "play";
  const step = (): void => {
    guide.setPlaying(false);
    guide.step();
  };
  // A refusal needs all the room.
  const lead = notices.note?.isRefusal ? "" : `${isPlaying ? "" : words.advice(moves[done])} ${progress}`;
  return html`<p><b>${lead}</b> ${notices.note?.text ?? reason?.()}</p>
    <span class="steps">${iconButton("step", later(words, "step"), step)}
    ${iconButton(playName, later(words, playName), () => guide.setPlaying(!isPlaying))}
    ${iconButton("close", words.text("close"), () => guide.show(null))}</span>`;
}

export function outlookView({ words, help: { outlook } }: App): TemplateResult {
  return html`<span class="outlook ${outlook ?? "waiting"}">${outlook ? later(words, outlook) : words.text("thinking")}</span>`;
}

export function reviewButtons(app: App, { losingMove, verdict }: Review): unknown[] {
  const { words, help } = app;
  return [
    losingMove && textButton(later(words, "goBack", { draw: losingMove.draw }), () => rescue(app, losingMove), true),
    verdict === "winnable" && textButton(later(words, "watch"), () => help.solution()),
  ];
}
