import type { Suit } from "@corner-suite/engine";
import { type SVGTemplateResult, svg } from "lit";
import { pip } from "./suits.ts";

// The portraits are drawn around x = 0. Robes take the suit's colour, and each suit has its own hair and skin.
const ROBE = svg`<path d="M-39 133c0-20 10-28 26-32h26c16 4 26 12 26 32z"/>`;

const HEAD = svg`<path class="skin" d="M-6 88h12v13L0 108l-6-7z"/><path class="skin" d="M-15 62h30v14C15 88 7 95 0 95s-15-7-15-19z"/>
  <path class="line" d="M-10 70.5q3.5-2 7 0m6 0q3.5-2 7 0M.5 76l1.5 5.5h-3"/><path class="eyes" d="M-6.5 75v.6m13 0V75"/>`;

const LIPS = svg`<path fill="#c4413d" d="M-4.5 86h9C3 90-3 90-4.5 86"/>`;

const JACK = svg`<path class="hair" d="M-18 60h36c1 10 1 17 5 23-3 6-9 6-13 3h-20c-4 3-10 3-13-3 4-6 4-13 5-23"/>${ROBE}
  <path class="gold" d="m-31 110 7-5 9 28h-9zm62 0-7-5-9 28h9z"/>${HEAD}<path class="line" d="M-4 86.5q5 3 9-1"/>
  <path class="white" d="m-8 97 8 10-10 6-8-11zm16 0-8 10 10 6 8-11z"/>
  <path class="white" d="M8 56C10 42 21 35 35 37 33 48 24 56 8 56m0 0 19-14"/>
  <path d="M-17 63c-14-6-6-18 13-18 16 0 28 8 21 18z"/><path class="gold" d="M-18 59q18-3 36 0v6q-18-3-36 0z"/>`;

const QUEEN = svg`<path class="hair" d="M0 50c-22 0-23 18-22 29 0 10-9 15-6 29h56c3-14-6-19-6-29 1-11 0-29-22-29"/>${ROBE}
  <path class="gold" d="M-21 103q21 24 42 0l-7-2h-28z"/><path class="skin" d="M-15 101q15 16 30 0l-9-2H-6z"/>${HEAD}${LIPS}
  <path class="hair" d="M0 59c-3 7-9 9-16 17V57h32v19C9 68 3 66 0 59"/>
  <path class="gold" d="m-15 57-4-14 11 7 8-12 8 12 11-7-4 14q-15-4-30 0"/>
  <path class="jewels" d="M-19 42h0M0 37h0m19 5h0M0 50h0m-16 34h0m32 0h0"/>`;

const KING = svg`<path class="hair" d="M-18 60h36c0 12 2 20 5 28-4 6-9 6-13 4h-20c-4 2-9 2-13-4 3-8 5-16 5-28"/>${ROBE}
  <path class="white" d="m-13 98-17 8c0 10 9 18 14 27h7l-1-25zm26 0 17 8c0 10-9 18-14 27H9l1-25z"/>
  <path class="eyes" d="M-22 109v2m6 5v2m2 8v2m36-19v2m-6 5v2m-2 8v2"/>${HEAD}
  <path class="hair" d="M-15 77c2 7 8 6 15 5 7 1 13 2 15-5 3 16-6 27-15 33-9-6-18-17-15-33"/><path class="white" d="M-4 88h8q-4 5-8 0"/>
  <path class="gold" d="m-18 64-5-21 12 9L0 38l11 14 12-9-5 21z"/>
  <path class="jewels" d="M-23 42h0M0 37h0m23 5h0M-10 58.5h0m10 0h0m10 0h0"/>`;

const PORTRAITS = [JACK, QUEEN, KING];

/** `rank` is 11, 12 or 13. */
export function court(rank: number, suit: Suit): SVGTemplateResult {
  return svg`<rect x="7" y="30" width="86" height="103" rx="4" opacity=".1"/>
    <g transform="translate(50)scale(${suit === "C" || suit === "H" ? 1 : -1} 1)">${PORTRAITS[rank - 11]}
    <g fill="#fff">${pip(suit, 0, 123, 0.62)}</g></g>`;
}
