import { html, type TemplateResult } from "lit";
import { step } from "../state/actions.ts";
import { adviceOf, closeLine, setPlaying } from "../state/line.ts";
import { type Line, setting, tableOf } from "../state/state.ts";
import { later, percent } from "../texts/later.ts";
import { iconButton } from "./buttons.ts";
import type { Scene } from "./scene.ts";
import { wayBackButton } from "./way-back.ts";

/** A hint or a solution: its next move, its reason, and the buttons that play it. */
export function lineView(scene: Scene): TemplateResult {
  const { state, words, act } = scene;
  const { note } = state;
  const line = state.line as Line;
  const { moves, reason, done, isPlaying } = line;
  const steps = stepsUpTo(line, moves.length);
  const progress = steps > 1 ? `(${later(words, "progress", { step: stepsUpTo(line, done + 1), steps })})` : "";
  const playName = isPlaying ? "pause" : "play";
  // A refusal needs all the room.
  const lead = note?.isRefusal ? "" : `${isPlaying ? "" : adviceOf(state)(words)} ${progress}`;
  return html`<p><b>${lead}</b> ${(note?.text ?? reason)?.(words)}</p>${line.kind === "hint" ? wayBackButton(scene) : null}
    <span class="steps">${iconButton("step", later(words, "step"), () => act((now) => step(setPlaying(now, false))))}
    ${iconButton(playName, later(words, playName), () => act((now) => setPlaying(now, !isPlaying)))}
    ${iconButton("close", words.text("close"), () => act(closeLine))}</span>`;
}

/** What the player has asked to be told after each move. */
export function outlookView(scene: Scene): unknown[] {
  return [
    setting(scene.state, "peek") && peekView(scene),
    setting(scene.state, "showChance") && chanceView(scene),
  ].filter(Boolean);
}

function peekView({ words, state: { outlook } }: Scene): TemplateResult {
  return html`<span class="outlook ${outlook ?? "waiting"}">${outlook ? later(words, outlook) : words.text("thinking")}</span>`;
}

/** The last figure stays, marked, until the next one comes, so that nothing flickers. */
function chanceView({ words, state }: Scene): TemplateResult {
  const value = state.chance?.value ?? null;
  const isBusy = state.chance?.position !== tableOf(state);
  const chance = value === null ? (isBusy ? "…" : "?") : percent(words, value);
  return html`<span class="outlook chance" aria-busy=${isBusy}>${later(words, "chanceNow", { chance })}</span>`;
}

/** How many steps a line has up to one of its moves. A run is one step. */
function stepsUpTo({ runs = [] }: Line, moves: number): number {
  return runs.reduce((steps, { start, end }) => steps - Math.max(0, Math.min(end, moves) - start - 1), moves);
}
