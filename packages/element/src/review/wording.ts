import type { JudgedTurn, PlanStep, ReviewedTurn } from "@corner-suite/analysis";
import type { Card, Rank } from "@corner-suite/engine";
import { SUITS, suitOf } from "@corner-suite/engine/cards";
import { later, percent } from "../texts/later.ts";
import type { Words } from "../texts/words.ts";

const SUIT_SIGNS = "♣♦♥♠";

/** Only the moves that a game from a position opens with have no card. */
export type AnyTurn = JudgedTurn & Partial<ReviewedTurn>;

/** The selector after the sign keeps a phone from drawing it as an emoji. */
export function shortCard(words: Words, card: Card): string {
  const suit = `${SUIT_SIGNS[SUITS.indexOf(suitOf(card))]}\ufe0e`;
  return later(words, "shortCard", { rank: words.rank(card[0] as Rank, "rankLabels"), suit });
}

export function turnHeading(words: Words, { draw, card }: AnyTurn): string {
  return card ? later(words, "turnHeading", { draw, card: words.card(card) }) : later(words, "drawNumber", { draw });
}

/** What a turn's moves left of its chance. Only a mistake counts: any other loss may be the noise of the sample. */
export function chanceLeft({ chance, skill, mistake }: JudgedTurn): number {
  return mistake ? chance + skill : chance;
}

export function turnChance(words: Words, turn: JudgedTurn): string {
  const values = { chance: percent(words, turn.chance), after: percent(words, chanceLeft(turn)) };
  return later(words, values.chance === values.after ? "turnChance" : "turnChanceAfter", values);
}

/** A card or a run, and where it goes. */
export function stepInShort(words: Words, { card, cards, onto }: PlanStep): string {
  if (!card) return later(words, "stepDraw");
  const base = shortCard(words, card);
  const moved = cards > 1 ? later(words, "stepRun", { card: base }) : base;
  return onto
    ? later(words, "stepOnCard", { card: moved, onto: shortCard(words, onto) })
    : later(words, "stepToSpace", { card: moved });
}
