import { listWords } from "@corner-suite/engine/errors";
import { DRAW } from "@corner-suite/engine/notation";
import type { Hint } from "../hints/hint.ts";
import type { DrawOdds } from "../hints/odds.ts";
import type { JudgedMove } from "../review/judge.ts";
import type { Outlook } from "../review/outlook.ts";
import type { LosingMove, Review } from "../review/review.ts";
import { checkAnswer } from "./answer-checks.ts";
import { hintPhrases, inEnglish, PHRASES } from "./phrases.ts";

/** The odds of the next draw, in English. */
export function describeOdds(odds: DrawOdds): string {
  checkAnswer(odds, "drawOdds");
  if (odds.unseen === 0) return "No card is left to draw.";
  return `The next card fits ${chance(odds)}${odds.losingRanks.length > 0 ? `; ${misfits(odds)}` : ""}.`;
}

/** The reason for a hint, in English: "Then the next card fits 31 times in 38, up from 19." */
export function describeHint(input: Hint): string {
  checkAnswer(input, "fairHint");
  return hintPhrases(input).map(inEnglish).join(" ");
}

/** Whether a game can still be won, in English. It says that it peeked. */
export function describeOutlook(input: Outlook): string {
  checkAnswer(input, "canStillWin");
  const answers = {
    winnable: "this game can still be won",
    unwinnable: "this game cannot be won from here",
    unknown: "the solver ran out of budget before it could tell whether this game can be won",
  };
  return `With a peek at the stock: ${answers[input.verdict]}.`;
}

/** A review in English, a paragraph to each string. */
export function describeReview(review: Review): string[] {
  checkAnswer(review, "reviewGame");
  const { status, score, losingMove, lastDraw } = review;
  const ending = { won: "Won", lost: "Lost", playing: "Not finished" }[status];
  const paragraphs = [`${ending}, with ${score} of 52 cards placed.`];
  if (status !== "won") paragraphs.push(`With a peek at the stock: ${describeFinding(review).replace("T", "t")}`);
  if (losingMove) paragraphs.push(...describeLosingMove(losingMove));
  if (lastDraw && lastDraw.index !== losingMove?.index) {
    paragraphs.push(`By the rules the game was lost at ${name(lastDraw)}. ${describeChoice(lastDraw)}`);
  }
  return paragraphs;
}

function describeFinding({ finding, verdict }: Review): string {
  if (finding === "still-winnable") return "This game can still be won.";
  if (verdict === "unknown") return "The solver ran out of budget before it could tell whether this deal could be won.";
  const until = finding === "unknown" ? " The solver ran out of budget before it found out until when." : "";
  return PHRASES[verdict === "winnable" ? "reviewWinnable" : "reviewUnwinnable"] + until;
}

function describeLosingMove(move: LosingMove): string[] {
  const { safer, chances } = move;
  const why =
    safer && chances
      ? `It took the chance to win from ${percent(chances.best)} to ${percent(chances.left)}. Better was ${safer.moves.join(" ")}.`
      : describeChoice(move);
  return [
    `The first move that left no win was ${name(move)}. These moves in its place keep the win: ${move.savingMoves.join(" ")}`,
    `Without hindsight, that was ${safer ? "a mistake" : "bad luck"}. ${why}`,
  ];
}

function describeChoice({ move, card, odds, safer, searchedAll }: JudgedMove): string {
  const risk = odds.losingRanks.length > 0 ? ` (${misfits(odds)})` : "";
  const taken = `The next card would fit ${move === DRAW ? "" : "at best "}${chance(odds)}${risk}`;
  if (!safer) return `${taken}, and no safer layout was ${searchedAll ? "within reach" : "found within the limit"}.`;
  const inVain = move === DRAW && safer.after.losingRanks.some((rank) => card.startsWith(rank));
  const luck = inVain ? ` As it happens, ${card} would not have fitted there either.` : "";
  return `${taken}. Safer was ${safer.moves.join(" ")}. ${describeHint(safer)}${luck}`;
}

function name({ index, move, draw, card }: JudgedMove): string {
  return `move ${index + 1}, ${move === DRAW ? `draw ${draw}, which turned up ${card}` : `${move}, after draw ${draw}`}`;
}

function chance({ fits, unseen }: DrawOdds): string {
  return `${count(fits, "time")} in ${unseen}`;
}

function percent(fraction: number): string {
  return `${(100 * fraction).toFixed(1)}%`;
}

function misfits({ losingRanks }: DrawOdds): string {
  return `no pile takes ${listWords(losingRanks, "or")}`;
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
