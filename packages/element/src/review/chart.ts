import type { JudgedTurn, TurnReview } from "@corner-suite/analysis";
import { firstDrawWithoutWin, judgedTurns } from "@corner-suite/analysis/story";
import { html, nothing, type TemplateResult } from "lit";
import { later, percent } from "../texts/later.ts";
import type { LaterKey } from "../texts/later-texts.ts";
import type { Scene } from "../views/scene.ts";
import { showTurn } from "./turns.ts";
import { chanceLeft, turnChance, turnHeading } from "./wording.ts";

/** The chart ends at the first of these that holds every chance, or an early loss would lie flat on its floor. */
const TOPS = [0.1, 0.2, 0.4, 0.6, 1];

/**
 * The chance over the draws. From one draw to the next the line shows luck, and straight down at a draw what a mistake
 * gave away. A slider lies over it for keys and screen readers. The marks are no part of the drawing, which is stretched.
 */
export function chartView({ state, words, act }: Scene, review: TurnReview, shown: JudgedTurn): TemplateResult {
  const turns = judgedTurns(review);
  const [first, last] = [turns[0].draw, turns[turns.length - 1].draw];
  const span = Math.max(1, last - first);
  const top = TOPS.find((level) => turns.every(({ chance }) => chance <= level)) ?? 1;
  const [x, y] = [
    (draw: number): number => (100 * (draw - first)) / span,
    (chance: number): number => (100 * chance) / top,
  ];
  const choose = (draw: number): void => act((now) => showTurn(now, Math.max(first, Math.min(last, draw))));
  const point = (event: PointerEvent): void => {
    const plot = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") plot.setPointerCapture(event.pointerId);
    if (plot.hasPointerCapture(event.pointerId)) choose(first + Math.round((event.offsetX / plot.offsetWidth) * span));
  };
  // Set as a property, as a policy may forbid styles in attributes.
  const mark = (name: string, draw: number, chance = 0, label = ""): TemplateResult =>
    html`<i class=${name} data-label=${label} .style=${`--x:${x(draw)}%;--y:${y(chance)}%`}></i>`;
  const drop = (turn: JudgedTurn): string => `${x(turn.draw)} ${100 - y(turn.chance)}V${100 - y(chanceLeft(turn))}`;
  const line = `M${turns.map(drop).join("L")}`;
  const mistakes = turns.filter(({ mistake }) => mistake);
  const turning = turns.find(({ draw }) => draw === review.lastChance?.draw && review.lastChance.mistake !== null);
  const lostFrom = Math.max(first, firstDrawWithoutWin(review) - 0.5);
  const ticks = turns.filter(({ draw }) => draw % (span > 20 ? 10 : span > 8 ? 5 : 1) === 0);
  const told = [turnHeading(words, shown), turnChance(words, shown), shown.mistake && later(words, "mistake")];
  const key = (name: string, label: LaterKey, isUsed: unknown): unknown =>
    isUsed ? html`<li><i class=${name}></i>${later(words, label)}</li>` : nothing;
  return html`<figure><figcaption><b>${later(words, "chart")}</b> <span role="status">${state.question ? later(words, "refining") : ""}</span></figcaption>
    <div class="plot" @pointerdown=${point} @pointermove=${point} @click=${focusSlider}>
      <div aria-hidden="true">${lostFrom < last ? mark("no-win", lostFrom) : nothing}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="grid" d="M0 0H100M0 50H100M0 100H100"/><path class="area" d="${line}V100H0z"/><path class="curve" d=${line}/>
          <path class="given" d=${mistakes.map((turn) => `M${drop(turn)}`).join("")}/>
        </svg>
        ${[top, top / 2, 0].map((level) => mark("level", first, level, percent(words, level)))}
        ${ticks.map(({ draw }) => mark("tick", draw, 0, `${draw}`))}${mark("cursor", shown.draw)}
        ${turning && mark("last-chance", turning.draw, turning.chance)}${mistakes.map(({ draw, chance }) => mark("mistake", draw, chance))}
        <span class="up">${later(words, "columnChance")}</span><span class="along">${later(words, "axisDraws")}</span>
      </div>
      <input type="range" min=${first} max=${last} .value=${`${shown.draw}`} aria-label=${later(words, "chart")}
        aria-valuetext=${told.filter(Boolean).join(". ")}
        @input=${({ target }: Event) => choose((target as HTMLInputElement).valueAsNumber)}>
    </div>
    <ul class="key">${key("curve", "columnChance", true)}${key("mistake", "mistake", mistakes[0])}
      ${key("last-chance", "keyLastChance", turning)}${key("no-win", "keyNoWin", lostFrom < last)}</ul></figure>`;
}

function focusSlider({ currentTarget }: Event): void {
  (currentTarget as Element).querySelector("input")?.focus({ preventScroll: true });
}
