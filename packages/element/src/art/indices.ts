import { type SVGTemplateResult, svg } from "lit";

// Strokes 18 high, so that an index looks the same, and fits its strip, whatever fonts the device has.
const STROKES: Readonly<Record<string, string>> = {
  A: "M0 18 7 0l7 18M2.5 12.5h9",
  2: "M1.5 4.5C1.5-1.5 12.5-1.5 12.5 5c0 5-11 7.5-11 13H13",
  3: "M2 0h10L6.5 7c8.5-.5 8 11 .3 11-2.5 0-4.5-1-5.5-3",
  4: "M10.5 18V0L0 13h14",
  5: "M12 0H3L2 8.3C6 5 12.7 6.5 12.7 12.2c0 6.6-9 7.3-11.4 3",
  6: "M10 0C5 1 1.3 6 1.3 12.3a5.7 5.7 0 1 0 0-.1",
  7: "M1 0h12C9 5 6 11 5.5 18",
  8: "M7 8a4.8 4 0 1 1 .1 0 5.8 5 0 1 1-.2 0",
  9: "M4 18c5-1 8.7-6 8.7-12.3a5.7 5.7 0 1 0 0 .1",
  10: "M0 2.5 3.5 0v18M10 5a5 5 0 0 1 10 0v8a5 5 0 0 1-10 0z",
  J: "M6 0h5v13a5 5 0 0 1-10 0",
  Q: "M.5 6.5a6.5 6.5 0 0 1 13 0v5a6.5 6.5 0 0 1-13 0zM8 12l7 7",
  K: "M1.5 0v18M13 0 1.5 11.5M6 7.5 13.5 18",
};

/** A rank's label in the card's corner. A translated label that has no strokes is set in type. */
export function index(label: string): SVGTemplateResult {
  return Object.hasOwn(STROKES, label)
    ? svg`<path class="index" d=${STROKES[label]} transform="translate(8 6)scale(.9)"/>`
    : svg`<text x="6" y="23">${label}</text>`;
}
