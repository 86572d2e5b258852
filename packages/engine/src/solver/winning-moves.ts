import { type Card, rankOf } from "../cards.ts";
import { runOf } from "../layout/run.ts";
import { DRAW, type Move, makeCardMove } from "../notation.ts";
import { advance, type Position } from "../position.ts";
import { playableHeldCards } from "../table.ts";
import type { Search } from "./search.ts";
import { HELD, type Place, STOCK } from "./space.ts";
import { State } from "./state.ts";

interface RankMove {
  readonly rank: number;
  readonly source: Place;
  readonly target: Place;
}

/** The moves of a search that got through. Its steps get back their suits and pile numbers by being played. */
export function winningMoves(start: Position, search: Search): Move[] {
  const moves: Move[] = [];
  let position = start;
  const play = (move: Move): void => {
    moves.push(move);
    position = advance(position, move);
  };
  for (const step of stepsOf(search)) {
    if (step.source === STOCK && position.drawn === null) play(DRAW);
    if (step.target === HELD) continue;
    const pileIndex = position.piles.findIndex((pile) => runOf(pile) === step.target);
    play(makeCardMove(cardOf(position, step), pileIndex));
  }
  return moves;
}

/** A search's path wanders, so each step goes as far along it as one move can. */
function stepsOf(search: Search): RankMove[] {
  const { space, seen } = search;
  const path = search.path();
  const indexOfId = new Map(path.map((id, index) => [id, index]));
  const state = new State(space.problem.rules.piles);
  const steps: RankMove[] = [];
  for (let reached = 0; reached < path.length - 1; ) {
    const stepIndex = steps.length;
    space.eachStep(seen.read(path[reached], state), (next, rank, source, target) => {
      const index = indexOfId.get(seen.find(next)) ?? 0;
      if (index <= reached) return;
      reached = index;
      steps[stepIndex] = { rank, source, target };
    });
  }
  return steps;
}

function cardOf(position: Position, { source, rank }: RankMove): Card {
  if (source === STOCK) return position.drawn as Card;
  if (source === HELD) return playableHeldCards(position).find((card) => rankOf(card) === rank) as Card;
  return position.piles.find((pile) => runOf(pile) === source)?.at(-1) as Card;
}
