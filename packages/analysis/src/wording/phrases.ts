import type { Hint } from "../hints/hint.ts";
import type { LosingMove, Review } from "../review/review.ts";

/** The English for hints and reviews. The element translates by these keys, so they and their placeholders stay. */
export const PHRASES = {
  whyOdds: "Then the next card fits {after} times in {unseen}, up from {before}.",
  whyHeld: "That leaves {after} held, down from {before}.",
  whySpace: "That makes room: {after} empty instead of {before}.",
  whyTidy: "It makes the piles easier to move later.",
  whyFill: "With no pile empty, a card that fits nowhere is held until it is wanted.",
  whyPlain: "The next card fits {after} times in {unseen}.",
  whyLast: "It is the last card.",
  reviewUnwinnable: "This deal could not be won, however it was played.",
  reviewUnknown: "It is too hard to tell where this game was lost.",
  reviewWinnable: "This deal could be won.",
  reviewDraw: "Draw {draw}, the {card}, left no way to win.",
  reviewMove: "Playing the {card} after draw {draw} left no way to win.",
  reviewMistake: "You drew with {before} in {unseen} cards fitting, and a layout with {after} was within reach.",
  reviewBetter: "A better move was there to be seen.",
  reviewBadLuck: "That was bad luck: nothing safer could be seen.",
};

/** A sentence in no language yet. The value `card` is in notation. */
export interface Phrase {
  readonly key: keyof typeof PHRASES;
  readonly values?: Readonly<Record<string, number | string>>;
}

/** Compares with the piles as the player sees them, which a drawn card has not yet changed. */
export function hintPhrases(hint: Hint): Phrase[] {
  const { reason, after } = hint;
  const now = hint.now ?? hint.before;
  const fill: Phrase[] = after.emptyPiles === 0 && after.fits < hint.before.fits ? [{ key: "whyFill" }] : [];
  if (reason === "held") return [{ key: "whyHeld", values: { before: now.held, after: after.held } }, ...fill];
  if (fill.length > 0) return fill;
  if (reason === "space" && after.emptyPiles > now.emptyPiles)
    return [{ key: "whySpace", values: { before: now.emptyPiles, after: after.emptyPiles } }];
  if (after.unseen === 0) return [{ key: "whyLast" }];
  const values = { before: now.fits, after: after.fits, unseen: after.unseen };
  const odds: Phrase = { key: reason === "odds" && after.fits > now.fits ? "whyOdds" : "whyPlain", values };
  return reason === "tidy" || reason === "space" ? [{ key: "whyTidy" }, odds] : [odds];
}

/** The story of a lost game: the verdict, the move that left no win, and whose fault that was. */
export function reviewPhrases({ verdict, losingMove }: Review): Phrase[] {
  if (verdict === "unwinnable") return [{ key: "reviewUnwinnable" }];
  const opening: Phrase[] = verdict === "winnable" ? [{ key: "reviewWinnable" }] : [];
  if (!losingMove) return [...opening, { key: "reviewUnknown" }];
  const { move, draw, card } = losingMove;
  return [...opening, { key: move === "d" ? "reviewDraw" : "reviewMove", values: { draw, card } }, blame(losingMove)];
}

function blame({ move, odds, safer }: LosingMove): Phrase {
  if (!safer) return { key: "reviewBadLuck" };
  if (move !== "d" || safer.after.fits <= odds.fits) return { key: "reviewBetter" };
  return { key: "reviewMistake", values: { before: odds.fits, after: safer.after.fits, unseen: odds.unseen } };
}

/** A phrase's English, in the singular where that is due, with its placeholders still to fill. */
export function englishOf({ key, values }: Phrase): string {
  return values?.after === 1 ? PHRASES[key].replace("{after} times", "{after} time") : PHRASES[key];
}

export function inEnglish(phrase: Phrase): string {
  return englishOf(phrase).replace(/\{(\w+)\}/g, (_, name) => String(phrase.values?.[name]));
}
