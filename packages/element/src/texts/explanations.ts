import type { Hint, LosingMove, Review } from "@corner-suite/analysis";
import { later } from "./later-texts.ts";
import type { Words } from "./words.ts";

export function hintReason(words: Words, { reason, before, after }: Hint): string {
  if (reason === "held") return later(words, "whyHeld", { before: before.held, after: after.held });
  if (reason === "space") return later(words, "whySpace", { before: before.emptyPiles, after: after.emptyPiles });
  if (after.unseen === 0) return later(words, "whyLast");
  const odds = { before: before.fits, after: after.fits, unseen: after.unseen };
  const sentence = later(words, reason === "odds" ? "whyOdds" : "whyPlain", odds);
  return reason === "tidy" ? `${later(words, "whyTidy")} ${sentence}` : sentence;
}

export function reviewStory(words: Words, { verdict, finding, losingMove }: Review): string {
  if (verdict === "unwinnable") return later(words, "reviewUnwinnable");
  const sentences = verdict === "winnable" ? [later(words, "reviewWinnable")] : [];
  if (!losingMove) return [...sentences, later(words, "reviewUnknown")].join(" ");
  const { move, draw, card } = losingMove;
  sentences.push(later(words, move === "d" ? "reviewDraw" : "reviewMove", { draw, card: words.card(card) }));
  sentences.push(finding === "mistake" ? mistake(words, losingMove) : later(words, "reviewBadLuck"));
  return sentences.join(" ");
}

function mistake(words: Words, { move, odds, safer }: LosingMove): string {
  if (move !== "d" || !safer || safer.after.fits <= odds.fits) return later(words, "reviewBetter");
  return later(words, "reviewMistake", { before: odds.fits, after: safer.after.fits, unseen: odds.unseen });
}
