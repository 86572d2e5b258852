import type { Chosen } from "./snippet.ts";

/** The first is what the page opens with. */
export const PRESETS: Readonly<Record<string, Chosen>> = {
  Game: { fit: true },
  Diagram: { mode: "view", start: "KH QS JD / 7C 6D / - / 9S; drawn 5H", piles: "4" },
  Puzzle: {
    fit: true,
    start: "KD / QC / JD / 7S",
    piles: "4",
    deal: "6",
    goal: "9",
    controls: "undo hint restart",
  },
  Replay: { fit: true, mode: "replay", deal: "6", moves: "d TH-1 d 6S-2 d 2C-3 d 3C-4 2C-4 d 8H-3 d JS-5 TH-5" },
  "Daily challenge": {
    fit: true,
    deal: "daily",
    timer: true,
    "max-undos": "3",
    "max-hints": "1",
    controls: "undo hint",
  },
  "Own colours": {
    fit: true,
    "--corner-suite-felt": "#f3f0e8",
    "--corner-suite-panel": "#ffffff",
    "--corner-suite-accent": "#052962",
    "--corner-suite-card-back": "#052962",
  },
};
