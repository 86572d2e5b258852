import { type Card, type Game, type Rules, rankOf } from "@corner-suite/engine";
import { drawNeeds } from "@corner-suite/engine/bound";
import { checkGame } from "@corner-suite/engine/game";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";
import { GRADES, type Grade } from "./grades.ts";
import { GradingPlayer, type Lookahead, type Meter } from "./grading-player.ts";

/** A player has to win a deal at least `wins` times in `attempts`. */
export interface Trial extends Lookahead {
  readonly wins: number;
  readonly attempts: number;
}

/** Frozen. A deal has the first grade whose trials it passes. */
export const TRIALS: Readonly<Record<Grade, readonly Trial[]>> = {
  easy: [
    { moves: 2, layouts: 500, noise: 100, wins: 5, attempts: 8 },
    { moves: 3, layouts: 500, noise: 200, wins: 12, attempts: 16 },
  ],
  medium: [{ moves: 5, layouts: 500, noise: 100, wins: 6, attempts: 8 }],
  hard: [{ moves: 30, layouts: 1000, noise: 0, wins: 1, attempts: 1 }],
};

/** The grade of a game's deal under its rules, or null if no grading player wins it. Its moves do not count. */
export function gradeDeal(game: Game): Grade | null {
  const { rules, cards } = checkGame(game);
  return gradeCards(cards, rules, GRADES, { layouts: 0 });
}

/** The first of `grades` whose trials the cards pass. */
export function gradeCards(cards: readonly Card[], rules: Rules, grades: readonly Grade[], meter: Meter): Grade | null {
  // Held cards need no pile until the last draw.
  const needs = drawNeeds(cards).slice(heldCardsReturn(rules) ? -1 : 0);
  if (needs.some((need) => need.piles > rules.piles)) return null;
  const ranks = cards.map(rankOf);
  return grades.find((grade) => TRIALS[grade].every((trial) => passes(ranks, rules, trial, meter))) ?? null;
}

function passes(ranks: readonly number[], rules: Rules, trial: Trial, meter: Meter): boolean {
  const player = new GradingPlayer(rules, trial, meter);
  let wins = 0;
  for (let attempt = 0; wins < trial.wins; attempt++) {
    if (trial.attempts - attempt < trial.wins - wins) return false;
    if (player.wins(ranks, attempt)) wins++;
  }
  return true;
}
