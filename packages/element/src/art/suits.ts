import type { Suit } from "@corner-suite/engine";
import { type SVGTemplateResult, svg } from "lit";

// Drawn and not typed, since fonts turn the suit characters into emoji. Each is 20 high, around the origin.
export const SUIT_PATHS: Readonly<Record<Suit, string>> = {
  C: "M1 3.5Q1.2 8 4 10h-8Q-1.2 8-1 3.5A4.7 4.7 0 1 1-3.4-2.4 4.7 4.7 0 1 1 3.4-2.4 4.7 4.7 0 1 1 1 3.5",
  D: "M0-10.5Q3.5-4.5 8.3 0 3.5 4.5 0 10.5-3.5 4.5-8.3 0-3.5-4.5 0-10.5",
  H: "M0 10C-3 5-10 1-10-4.2a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2C10 1 3 5 0 10",
  S: "M0-10.5C3-6 9.5-2.5 9.5 2.2A4.5 4.5 0 0 1 1 4.2Q1.2 8 4 10h-8Q-1.2 8-1 4.2A4.5 4.5 0 0 1-9.5 2.2C-9.5-2.5-3-6 0-10.5",
};

export function pip(suit: Suit, x: number, y: number, scale = 1): SVGTemplateResult {
  return svg`<path d=${SUIT_PATHS[suit]} transform="translate(${x} ${y})scale(${scale})"/>`;
}
