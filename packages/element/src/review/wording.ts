import type { ReviewedTurn } from "@corner-suite/analysis";
import { type PlanStep, planSteps } from "@corner-suite/analysis/plan-steps";
import type { Card, Move, Position, Rank } from "@corner-suite/engine";
import { SUITS, suitOf } from "@corner-suite/engine/cards";
import { later, percent } from "../texts/later.ts";
import type { Words } from "../texts/words.ts";

const SUIT_SIGNS = "♣♦♥♠";

export function points(fraction: number): number {
  return Math.round(fraction * 100);
}

export function signedPoints(fraction: number): string {
  const whole = points(fraction);
  return `${whole > 0 ? "+" : whole < 0 ? "−" : ""}${Math.abs(whole)}`;
}

/** The selector after the sign keeps a phone from drawing it as an emoji. */
export function shortCard(words: Words, card: Card): string {
  const suit = `${SUIT_SIGNS[SUITS.indexOf(suitOf(card))]}\ufe0e`;
  return later(words, "shortCard", { rank: words.rank(card[0] as Rank, "rankLabels"), suit });
}

export function turnHeading(words: Words, { draw, card }: ReviewedTurn): string {
  return later(words, "turnHeading", { draw, card: words.card(card) });
}

export function turnChance(words: Words, { chance, skill }: ReviewedTurn): string {
  const values = { chance: percent(words, chance), after: percent(words, chance + skill) };
  return later(words, values.chance === values.after ? "turnChance" : "turnChanceAfter", values);
}

/** A plan in a line: each card or run, and where it goes. */
export function planInShort(words: Words, position: Position, moves: readonly Move[]): string {
  return planSteps(position, moves)
    .map((step) => stepInShort(words, step))
    .join(" · ");
}

function stepInShort(words: Words, { card, cards, onto }: PlanStep): string {
  if (!card) return later(words, "stepDraw");
  const base = shortCard(words, card);
  const moved = cards > 1 ? later(words, "stepRun", { card: base }) : base;
  return onto
    ? later(words, "stepOnCard", { card: moved, onto: shortCard(words, onto) })
    : later(words, "stepToSpace", { card: moved });
}
