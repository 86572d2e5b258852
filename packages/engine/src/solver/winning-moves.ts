import { type Card, rankOf } from "../cards.ts";
import { DRAW, type Move, makeCardMove } from "../notation.ts";
import { advance, type Position } from "../position.ts";
import { playableHeldCards } from "../table.ts";
import { runOf } from "./layout.ts";
import type { Search } from "./search.ts";
import type { GameSpace, Step } from "./steps.ts";

/** The steps of a search that got through. Its path wanders, so each step goes as far along it as one move can. */
export function winningSteps(game: GameSpace, search: Search): Step[] {
  const path = search.path();
  const placeOf = new Map(path.map((id, place) => [id, place]));
  const steps: Step[] = [];
  for (let place = 0; place < path.length - 1; ) {
    const choices = game.next(search.seen.get(path[place]));
    const places = choices.map((step) => placeOf.get(search.seen.find(step)) ?? 0);
    place = Math.max(...places);
    steps.push(choices[places.indexOf(place)]);
  }
  return steps;
}

/** Gives the steps back their suits and pile numbers, by playing them. */
export function movesOfSteps(start: Position, steps: readonly Step[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  const play = (move: Move): void => {
    moves.push(move);
    position = advance(position, move);
  };
  for (const step of steps) {
    if (step.source === "stock" && position.drawn === null) play(DRAW);
    if (step.target === "held") continue;
    play(makeCardMove(cardOf(position, step), position.piles.map(runOf).indexOf(step.target)));
  }
  return moves;
}

function cardOf(position: Position, { source, rank }: Step): Card {
  if (source === "stock") return position.drawn as Card;
  if (source === "held") return playableHeldCards(position).find((card) => rankOf(card) === rank) as Card;
  return position.piles.find((pile) => runOf(pile) === source)?.at(-1) as Card;
}
