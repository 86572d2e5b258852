import { reviewPhrases } from "@corner-suite/analysis/phrases";
import { html, type TemplateResult } from "lit";
import { step } from "../state/actions.ts";
import { askSolution } from "../state/help.ts";
import { closeLine, setPlaying } from "../state/line.ts";
import type { Line } from "../state/state.ts";
import { explain } from "../texts/explanations.ts";
import { later } from "../texts/later.ts";
import { rescue } from "../thinking/answers.ts";
import { iconButton, textButton } from "./buttons.ts";
import type { Scene } from "./scene.ts";

/** A hint or a solution: its next move, its reason, and the buttons that play it. */
export function lineView({ state: { line, note }, words, act }: Scene): TemplateResult {
  const { moves, reason, done, isPlaying } = line as Line;
  const progress = moves.length > 1 ? `(${later(words, "progress", { step: done + 1, steps: moves.length })})` : "";
  const playName = isPlaying ? "pause" : "play";
  // A refusal needs all the room.
  const lead = note?.isRefusal ? "" : `${isPlaying ? "" : words.advice(moves[done])} ${progress}`;
  return html`<p><b>${lead}</b> ${(note?.text ?? reason)?.(words)}</p>
    <span class="steps">${iconButton("step", later(words, "step"), () => act((now) => step(setPlaying(now, false))))}
    ${iconButton(playName, later(words, playName), () => act((now) => setPlaying(now, !isPlaying)))}
    ${iconButton("close", words.text("close"), () => act(closeLine))}</span>`;
}

export function outlookView({ words, state: { outlook } }: Scene): TemplateResult {
  return html`<span class="outlook ${outlook ?? "waiting"}">${outlook ? later(words, outlook) : words.text("thinking")}</span>`;
}

export function storyView({ words, state: { review } }: Scene): string | null {
  return review && explain(reviewPhrases(review))(words);
}

export function reviewButtons({ state: { review }, words, act }: Scene): unknown[] {
  const move = review?.losingMove;
  return [
    move && textButton(later(words, "goBack", { draw: move.draw }), () => act((now) => rescue(now, move)), true),
    review?.verdict === "winnable" && textButton(later(words, "watch"), () => act(askSolution)),
  ].filter(Boolean);
}
