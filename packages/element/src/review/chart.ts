import type { ReviewedTurn, TurnReview } from "@corner-suite/analysis";
import { html, type TemplateResult } from "lit";
import { later, percent } from "../texts/later.ts";
import type { Scene } from "../views/scene.ts";
import { showTurn } from "./turns.ts";
import { turnChance, turnHeading } from "./wording.ts";

const LEVELS = [1, 0.5, 0];

/**
 * The chance over the draws. From one draw to the next the line shows luck, and straight down at a draw what the moves
 * gave away. A slider lies over it for keys and screen readers. The dots are no part of the drawing, which is stretched.
 */
export function chartView({ state, words, act }: Scene, review: TurnReview, shown: ReviewedTurn): TemplateResult {
  const { turns, openingChance } = review;
  const last = turns.length;
  const choose = (draw: number): void => act((now) => showTurn(now, Math.max(1, Math.min(last, draw))));
  const point = (event: PointerEvent): void => {
    const plot = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") plot.setPointerCapture(event.pointerId);
    if (plot.hasPointerCapture(event.pointerId)) choose(Math.round((event.offsetX / plot.offsetWidth) * last));
  };
  // Set as a property, as a policy may forbid styles in attributes.
  const at = (draw: number, chance = 0): string => `--x:${(draw / last) * 100}%;--y:${chance * 100}%`;
  const dot = (name: string, { draw, chance }: ReviewedTurn): TemplateResult =>
    html`<i class=${name} .style=${at(draw, chance)}></i>`;
  const line = `M${corner(0, openingChance)}${turns.map((turn) => `L${drop(turn)}`).join("")}`;
  const mistakes = turns.filter(({ mistake }) => mistake);
  const ticks = turns.filter(({ draw }) => draw % (last > 20 ? 10 : last > 8 ? 5 : 1) === 0);
  const told = [turnHeading(words, shown), turnChance(words, shown), shown.mistake && later(words, "mistake")];
  return html`<div class="plot" @pointerdown=${point} @pointermove=${point} @click=${focusSlider}>
    <svg viewBox="0 0 ${last} 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="grid" d=${LEVELS.map((level) => `M${corner(0, level)}H${last}`).join("")}/>
      <path class="area" d="${line}V100H0z"/><path class="band" d=${band(turns)}/><path class="curve" d=${line}/>
      <path class="given" d=${mistakes.map((turn) => `M${drop(turn)}`).join("")}/>
    </svg>
    <div aria-hidden="true">
      ${LEVELS.map((level) => html`<span class="level" data-label=${percent(words, level)} .style=${at(0, level)}></span>`)}
      ${ticks.map(({ draw }) => html`<span class="tick" data-label=${draw} .style=${at(draw)}></span>`)}
      ${dot("cursor", shown)}${dot("chosen", shown)}${mistakes.map((turn) => dot("mistake", turn))}
    </div>
    <p class="refining" role="status">${state.question ? later(words, "refining") : ""}</p>
    <input type="range" min="1" max=${last} .value=${`${shown.draw}`} aria-label=${later(words, "chart")}
      aria-valuetext=${told.filter(Boolean).join(". ")}
      @input=${({ target }: Event) => choose((target as HTMLInputElement).valueAsNumber)}>
  </div>`;
}

function focusSlider({ currentTarget }: Event): void {
  (currentTarget as Element).querySelector("input")?.focus({ preventScroll: true });
}

function corner(draw: number, chance: number): string {
  return `${draw} ${(100 - chance * 100).toFixed(1)}`;
}

function drop({ draw, chance, skill }: ReviewedTurn): string {
  return `${corner(draw, chance)}L${corner(draw, chance + skill)}`;
}

/** The interval of each chance, which narrows as the review is refined. */
function band(turns: readonly ReviewedTurn[]): string {
  const edge = (side: 0 | 1): string[] =>
    turns.flatMap(({ draw, interval, skill }) => [
      corner(draw, interval[side]),
      corner(draw, Math.max(0, interval[side] + skill)),
    ]);
  return `M${[...edge(1), ...edge(0).reverse()].join("L")}z`;
}
