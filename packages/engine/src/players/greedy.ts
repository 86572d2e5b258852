import { type Card, rankOf } from "../cards.ts";
import { Turn } from "../layout/turn.ts";
import type { Move } from "../notation.ts";
import { fits, playableHeldCards, type Table } from "../table.ts";
import type { View } from "../view.ts";

// Frozen: see docs/internals/players.md.

/** The rule of thumb. Each step after the first uses up a held card or a pile, so a turn cannot go round in circles. */
export function greedyTurn(view: View): Move[] {
  const turn = new Turn(view);
  if (view.drawn !== null) turn.put(view.drawn, longestPileFor(view.drawn, view) ?? turn.spaces()[0]);
  let goesOn = !turn.isGameOver;
  while (goesOn) goesOn = buildHeldCard(turn) || joinPiles(turn) || fillSpace(turn);
  return turn.finish();
}

/** The longest pile that a card builds on, and of equals the leftmost. That keeps the short piles short enough to move. */
function longestPileFor(card: Card, { piles }: Table): number | undefined {
  let best: number | undefined;
  for (const [index, pile] of piles.entries()) {
    if (pile.length > (best === undefined ? 0 : piles[best].length) && fits(card, pile)) best = index;
  }
  return best;
}

/** The highest first, and of equals the oldest. */
function heldCardsToTry(table: Table): Card[] {
  return playableHeldCards(table).toSorted((a, b) => rankOf(b) - rankOf(a));
}

function buildHeldCard(turn: Turn): boolean {
  for (const card of heldCardsToTry(turn.view)) {
    const target = longestPileFor(card, turn.view);
    if (target === undefined) continue;
    turn.put(card, target);
    return true;
  }
  return false;
}

/** Moves the shortest pile that builds on another, if there is a space to park each card above its base. */
function joinPiles(turn: Turn): boolean {
  const { rules, piles } = turn.view;
  if (!rules.pileMoves) return false;
  const spaces = turn.spaces();
  for (let length = 1; length <= spaces.length + 1; length++) {
    for (const [from, pile] of piles.entries()) {
      const to = pile.length === length ? longestPileFor(pile[0], turn.view) : undefined;
      if (to === undefined) continue;
      const parking = spaces.slice(0, length - 1);
      for (const space of parking) turn.shift(from, space);
      turn.shift(from, to);
      for (const space of parking.reverse()) turn.shift(space, to);
      return true;
    }
  }
  return false;
}

function fillSpace(turn: Turn): boolean {
  const card = heldCardsToTry(turn.view).at(0);
  const space = turn.spaces().at(0);
  if (card === undefined || space === undefined) return false;
  turn.put(card, space);
  return true;
}
