import { legalMoves, type RuleSetName, statusOf } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { Dice } from "../src/fuzz/dice.ts";
import { referenceVector } from "../src/fuzz/oracle.ts";
import { type Moment, momentsOf, turnAt } from "../src/fuzz/questions.ts";
import { steerGame } from "../src/fuzz/steer.ts";
import type { CheckedVector } from "../src/vectors.ts";

const PILE_COUNTS = [1, 3, 5, 9, 15];

/** The turns whose shape differs. A rule set lacks those that cannot arise under it. */
const TURNS: Readonly<Record<string, (moment: Moment) => boolean>> = {
  "before the first draw": ({ game }) => game.piles === 9 && game.moves.length === 0,
  "with one pile": ({ game }) => game.piles === 1 && game.moves.length === 1,
  "with a card that fits only a pile past the ninth": ({ position }) =>
    legalMoves(position).every((move) => Number(move.slice(3)) > 9),
  "with a card to place and no empty pile": ({ position: { drawn, piles } }) =>
    drawn !== null && piles.length > 1 && piles.every((pile) => pile.length > 0),
  "with only a draw left to make": ({ game, position }) =>
    game.piles === 3 && game.moves.length > 8 && legalMoves(position).join() === "d",
  "between draws in the middle of a game": ({ game, position }) =>
    game.piles === 9 && !position.drawn && position.stock.length < 30,
  "with cards held": ({ position }) => !position.drawn && position.held.length > 1,
  "with a card to place and a card held": ({ position }) => position.drawn !== null && position.held.length > 0,
  "before the last draw": ({ position }) => !position.drawn && position.stock.length === 1,
  "with the last card to place": ({ position }) => position.stock.length === 0,
};

export function turnVectors(rules: RuleSetName, seed: number): CheckedVector[] {
  const dice = new Dice(seed);
  const moments = PILE_COUNTS.flatMap((piles) => momentsOf(steerGame(dice, { rules, piles }, DECK_SIZE)));
  const open = moments.filter(({ position }) => statusOf(position) === "playing");
  return Object.entries(TURNS).flatMap(([when, isIt]) =>
    open
      .filter(isIt)
      .slice(0, 1)
      .flatMap(turnAt)
      .map((request) => referenceVector(`a turn ${when} (${rules})`, request)),
  );
}
