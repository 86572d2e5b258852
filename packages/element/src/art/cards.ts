import type { Card, Suit } from "@corner-suite/engine";
import { rankOf, SUITS, suitOf } from "@corner-suite/engine/cards";
import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { court } from "./courts.ts";
import { index } from "./indices.ts";
import { pip } from "./suits.ts";

/** For the ranks 2 to 10, how far down the pips stand, in twelfths: in both side columns, and in the middle. */
const PIP_ROWS: readonly (readonly [sides: number[], middle: number[]])[] = [
  [[], [1, 11]],
  [[], [0, 6, 12]],
  [[1, 11], []],
  [[0, 12], [6]],
  [[0, 6, 12], []],
  [[0, 6, 12], [3]],
  [
    [0, 6, 12],
    [3, 9],
  ],
  [[0, 4, 8, 12], [6]],
  [
    [0, 4, 8, 12],
    [2, 10],
  ],
];

/**
 * A card is 100 by 140. Its top 25 hold the rank and the suit, since no more shows in a pile of 13. The bold face, for
 * small cards, gives them 38. A card that is too short for its face loses the bottom of it.
 */
export function cardFace(card: Card, label: string, isBold = false): TemplateResult {
  const face = (isBold ? boldFace : plainFace)(rankOf(card), suitOf(card), index(label));
  return html`<svg data-face=${card} viewBox="0 0 100 140" preserveAspectRatio="xMidYMin slice" aria-hidden="true">${face}</svg>`;
}

function plainFace(rank: number, suit: Suit, corner: SVGTemplateResult): SVGTemplateResult {
  const picture = rank === 1 ? ace(suit) : rank > 10 ? court(rank, suit) : pips(rank, suit);
  return svg`${corner}${pip(suit, 84, 14, 0.9)}${picture}`;
}

function boldFace(rank: number, suit: Suit, corner: SVGTemplateResult): SVGTemplateResult {
  const picture =
    rank > 10 ? svg`<g transform="translate(5 14)scale(.9)">${court(rank, suit)}</g>` : pip(suit, 50, 84, 2.7);
  return svg`<g transform="translate(-2 -2)scale(1.5)">${corner}</g>${pip(suit, 78, 21, 1.35)}${picture}`;
}

function ace(suit: Suit): SVGTemplateResult {
  return svg`<circle cx="50" cy="81" r="36" opacity=".08"/><circle class="ring" cx="50" cy="81" r="40"/>${pip(suit, 50, 81, 2.3)}`;
}

function pips(rank: number, suit: Suit): SVGTemplateResult[] {
  const [sides, middle] = PIP_ROWS[rank - 2];
  const scale = rank > 6 ? 1.02 : 1.15;
  const column = (x: number, rows: number[]): SVGTemplateResult[] =>
    rows.map((row) => pip(suit, x, 48 + row * 5.9, scale));
  return [...column(27, sides), ...column(50, middle), ...column(73, sides)];
}

const LATTICE = Array.from({ length: 24 }, (_, step) => `M${step * 12 - 140} 0l124 124m0-124-124 124`).join("");

/** A suit in each corner, for the name of the game. */
const EMBLEM = SUITS.map((suit, place) => pip(suit, [50, 34, 66, 50][place], [89, 70, 70, 51][place], 0.75));

export const CARD_BACK = html`<svg class="back" data-face="back" viewBox="0 0 100 140" aria-hidden="true">
  <svg x="8" y="8" width="84" height="124"><path class="ring" d=${LATTICE} opacity=".3"/></svg>
  <rect class="ring" x="8" y="8" width="84" height="124" rx="3"/>
  <path class="ring plate" d="m50 28 34 42-34 42-34-42z"/>
  ${EMBLEM}</svg>`;
