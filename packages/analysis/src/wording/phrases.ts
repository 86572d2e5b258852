import type { Hint } from "../hints/hint.ts";

/** The English for hints and reviews. The element translates by these keys, so they and their placeholders stay. */
export const PHRASES = {
  whyOdds: "Then the next card fits {after} times in {unseen}, up from {before}.",
  whyHeld: "That leaves {after} held, down from {before}.",
  whySpace: "That makes room: {after} empty instead of {before}.",
  whyTidy: "It makes the piles easier to move later.",
  whyFill: "With no pile empty, a card that fits nowhere is held until it is wanted.",
  whyPlain: "The next card fits {after} times in {unseen}.",
  whyLast: "It is the last card.",
  whyExact: "Played perfectly from here, the chance to win is {points}%.",
  reviewWon: "You won this game.",
  reviewOpen: "This game can still be won.",
  reviewWinnable: "This game could be won.",
  reviewUnwinnable: "This game could not be won, however it was played.",
  reviewUnknown: "It is too hard to tell where this game was lost.",
  reviewShort: "You placed {score} cards; the best possible was {best}.",
  reviewBest: "You placed {score} cards, and nobody could have done better.",
  reviewLastWin: "The last chance to win was at draw {draw}.",
  reviewLastBest: "The last chance to reach {best} was at draw {draw}.",
  reviewBlame: "A mistake let it slip.",
  reviewBlameAndLuck: "You made a mistake there, but the safer moves would have missed it too.",
  reviewBadLuck: "You made no mistake there: it was bad luck.",
  reviewBiggest: "Your biggest mistake was at draw {draw}.",
  reviewEarlier: "Before that, your biggest mistake was at draw {draw}.",
  reviewHarmless: "So no mistake cost you a card this time.",
  gaveNothing: "The review found no mistake.",
  reviewMistake:
    "You drew when {before} of the {unseen} cards to come would fit. After better moves, {after} would have.",
  reviewSpaces: "Empty piles when you drew: {before}. After better moves: {after}.",
  reviewHeld: "Cards still held when you drew: {before}. After better moves: {after}.",
  reviewBetter: "Other moves left the piles better placed for the cards to come.",
  reviewNeedless: "That hardly changed the chance to win, but it was a needless risk.",
  reviewTooLate: "As the cards lay no win was possible here, but you could not know that.",
  reviewNotEnough: "As the cards lay, even that would not have been enough.",
};

/** A sentence in no language yet. */
export interface Phrase {
  readonly key: keyof typeof PHRASES;
  readonly values?: Readonly<Record<string, number>>;
}

/** Compares with the piles as the player sees them, which a drawn card has not yet changed. */
export function hintPhrases(hint: Hint): Phrase[] {
  const { reason, after } = hint;
  if (hint.chance && after.unseen > 0) return [{ key: "whyExact", values: { points: wholePercent(hint.chance) } }];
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

/** Only none and all are given as 0 and 100. */
export function wholePercent(fraction: number): number {
  const points = Math.round(fraction * 100);
  return fraction > 0 && fraction < 1 ? Math.min(99, Math.max(1, points)) : points;
}

/** A phrase's English, in the singular where that is due, with its placeholders still to fill. */
export function englishOf({ key, values }: Phrase): string {
  return PHRASES[key].replace(/(\{(\w+)\} (?:time|card))s/, (plural, singular, name) =>
    values?.[name] === 1 ? singular : plural,
  );
}

export function inEnglish(phrases: readonly Phrase[]): string {
  const sentences = phrases.map((phrase) =>
    englishOf(phrase).replace(/\{(\w+)\}/g, (_, name) => `${phrase.values?.[name]}`),
  );
  return sentences.join(" ");
}
