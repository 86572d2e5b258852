import { InputError, listWords, quote } from "@corner-suite/engine/errors";
import type { Hint } from "../hints/hint.ts";
import type { DrawOdds } from "../hints/odds.ts";
import type { Outlook } from "../review/hindsight.ts";
import type { Review } from "../review/review.ts";
import { hintPhrases, inEnglish } from "./phrases.ts";
import { storyPhrases, whyBetter } from "./story.ts";

const OUTLOOKS = {
  winnable: "this game can still be won",
  unwinnable: "this game cannot be won from here",
  unknown: "the solver ran out of budget before it could tell whether this game can be won",
};
const ENDINGS = { won: "Won", lost: "Lost", playing: "Not finished" };

/** The odds of the next draw, in English. */
export function describeOdds(odds: DrawOdds): string {
  return describeAnswer(odds, "drawOdds", ({ fits, unseen, losingRanks }) => {
    if (unseen === 0) return "No card is left to draw.";
    const sentence = inEnglish([{ key: "whyPlain", values: { after: fits, unseen } }]);
    return losingRanks.length > 0
      ? sentence.replace(".", `; no pile takes ${listWords(losingRanks, "or")}.`)
      : sentence;
  });
}

/** The reason for a hint, in English: "Then the next card fits 31 times in 38, up from 19." */
export function describeHint(input: Hint): string {
  return describeAnswer(input, "fairHint", (hint) => inEnglish(hintPhrases(hint)));
}

/** Whether a game can still be won, in English. It says that it peeked. */
export function describeOutlook(input: Outlook): string {
  return describeAnswer(input, "canStillWin", ({ verdict }) => `With a peek at the stock: ${OUTLOOKS[verdict]}.`);
}

/** A review in English, a paragraph to each string. */
export function describeReview(input: Omit<Review, "bestScore" | "lastChance"> & Partial<Review>): string[] {
  return describeAnswer(input, "reviewGame", (given) => {
    // A review that an earlier release stored has neither.
    const review = { bestScore: null, lastChance: null, ...given };
    const { status, score, finding, losingMove, lastChance } = review;
    const isShortWin = finding === "won" && status !== "won";
    const ending = `${isShortWin ? "Goal reached" : ENDINGS[status]}, with ${score} of 52 cards placed.`;
    if (finding === "won") return ending;
    const story = inEnglish(storyPhrases(review));
    const paragraphs = [ending, `With a peek at the stock: ${story[0].toLowerCase()}${story.slice(1)}`];
    if (finding === "unknown") paragraphs.push("The solver ran out of budget.");
    // A review by turns gives each mistake's reason and moves with its turn.
    if ("turns" in review) return paragraphs.join("\n");
    if (losingMove?.safer) paragraphs.push(inEnglish([whyBetter(losingMove.safer.before, losingMove.safer.after)]));
    if (lastChance) paragraphs.push(`These moves would have kept that chance: ${lastChance.moves.join(" ")}`);
    return paragraphs.join("\n");
  }).split("\n");
}

/** Whatever is not the named function's answer either fails to be put into words, or leaves a hole in them. */
function describeAnswer<Answer>(answer: Answer, source: string, describe: (answer: Answer) => string): string {
  let cause: unknown;
  try {
    const text = describe(answer);
    if (!/undefined|null|NaN|\[object/.test(text)) return text;
  } catch (error) {
    cause = error;
  }
  throw new InputError("bad-answer", `This is not an answer of ${source}: it is ${quote(answer)}.`, { cause });
}
