import type { CornerSuite, GameEndDetail } from "@corner-suite/element";
import { clockFace } from "@corner-suite/element/clock-face";
import { recall, remember } from "./choices.ts";
import { pageText } from "./language.ts";

/** Holds a game's id and, from the next line on, the text of its result. */
const KEY = "corner-suite-daily-result";
const SQUARES = 13;
const CARDS_A_SQUARE = 4;

/** Tells `show` the result of the daily game that has ended on the table, or "" while there is none. */
export function followDailyResult(game: CornerSuite, show: (result: string) => void): void {
  let kept = "";
  const showFor = (gameId: string): void => {
    const text = [recall(KEY), kept].find((each) => each?.startsWith(`${gameId}\n`));
    show(text && game.position?.status !== "playing" ? text.slice(gameId.length + 1) : "");
  };
  for (const type of ["game-start", "game-move"] as const)
    game.addEventListener(type, ({ detail }) => showFor(detail.gameId));
  game.addEventListener("game-end", ({ detail }) => {
    const date = game.origin?.date;
    if (!date || detail.result === "abandoned" || !detail.counts) return;
    kept = `${detail.gameId}\n${resultText(detail, date, location.href)}`;
    remember(KEY, kept);
    showFor(detail.gameId);
  });
}

/** How far the player got, and with what help. It names no card, no move and no deal number. */
export function resultText(end: GameEndDetail, date: string, page: string): string {
  const { result, score, seconds, attempt, hints, undos, record } = end;
  const query = new URLSearchParams({ deal: "daily", date });
  if (record.rules !== "standard") query.set("rules", record.rules);
  if (record.piles !== 9) query.set("piles", `${record.piles}`);
  const filled = Math.floor(score / CARDS_A_SQUARE);
  return [
    `Corner Suite ${date}`,
    "🟩".repeat(filled) + "⬜".repeat(SQUARES - filled),
    pageText(result === "won" ? "resultWon" : "resultLost", { score, time: clockFace(seconds * 1000) }),
    pageText("resultHelp", { attempt, hints, undos }),
    new URL(`?${query}`, page).href,
  ].join("\n");
}
