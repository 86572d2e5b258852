import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "../art/icons.ts";
import { harmless } from "../state/input.ts";
import { offers } from "../state/offers.ts";
import { playOrPause, seekTo, stepBy } from "../state/replay.ts";
import { type Change, gameOf, isPlaying, type State } from "../state/state.ts";
import { later } from "../texts/later.ts";
import type { Words } from "../texts/words.ts";
import type { LessonParts, Scene } from "./scene.ts";

/** The buttons and the slider of a replay, and what its last move did. */
export function replayParts(scene: Scene): Omit<LessonParts, "title"> {
  const { state, words } = scene;
  const hasControls = state.game && (offers(state, "undo") || offers(state, "redo"));
  return {
    controls: html`<div class="controls replay" part="controls"><slot name="controls">${hasControls ? controlsView(scene) : nothing}</slot></div>`,
    note: html`<div class="note"><div part="note"><p>${state.game && commentary(state, words)}</p></div></div>`,
  };
}

function controlsView({ state, words, act }: Scene): TemplateResult {
  const { moves, undone } = gameOf(state).play.record;
  const toggle = state.line?.isPlaying ? "pause" : "play";
  const button = (name: "replayBack" | "step" | typeof toggle, isEnabled: boolean, change: Change): TemplateResult =>
    html`<button part="button" class="button ${name}" aria-label=${later(words, name)} title=${later(words, name)}
      aria-disabled=${!isEnabled} @click=${() => act(harmless(change))}>${icon(name === "replayBack" ? "step" : name)}</button>`;
  const slid = ({ target }: Event): void => act(harmless(seekTo((target as HTMLInputElement).valueAsNumber)));
  return html`${button("replayBack", moves.length > 0, stepBy(-1))}
    ${button(toggle, moves.length + undone.length > 0, playOrPause)}
    ${button("step", undone.length > 0, stepBy(1))}
    <input type="range" max=${moves.length + undone.length} .value=${live(`${moves.length}`)} aria-label=${later(words, "replaySlider")} @input=${slid}>`;
}

function commentary(state: State, words: Words): TemplateResult {
  const { play, snapshot } = gameOf(state);
  const { record } = play;
  const move = record.moves.at(-1);
  const progress = later(words, "replayMove", {
    step: record.moves.length,
    steps: record.moves.length + record.undone.length,
  });
  const happened = move && words.happened({ move, kind: "play", record, position: snapshot });
  const outcome = isPlaying(state)
    ? ""
    : later(words, gameOf(state).status === "won" ? "recentWon" : "recentLost", {
        score: snapshot.score,
        goal: record.goal ?? 52,
      });
  return html`<b>${[progress, outcome].filter(Boolean).join(" · ")}</b> ${happened}`;
}
