import { dealCards, legalMoves, type Position, type RuleSetName, statusOf } from "@corner-suite/engine";
import { FAIR_PLAYER_NAMES } from "@corner-suite/engine/argument-checks";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { advance } from "@corner-suite/engine/position";
import { Dice } from "../../src/fuzz/dice.ts";
import { referenceVector } from "../../src/fuzz/oracle.ts";
import { type Moment, momentsOf, withIllegalMove } from "../../src/fuzz/questions.ts";
import { steerGame } from "../../src/fuzz/steer.ts";
import type { Vector } from "../../src/vectors.ts";

/** The piles of each game, and the draws for which it is steered. */
const PLANS = [
  [9, DECK_SIZE],
  [15, DECK_SIZE],
  [5, 44],
  [12, 25],
  [3, 12],
] as const;

/** Keeps a count to a moment's work for an interpreter that copies the whole position at each move. */
const MOST_PERFT_NODES = 1200;
const DEEPEST_PERFT = 14;

/** Steered games of one rule set, as vectors for `play`, `perft` and `choose`. */
export function gameVectors(rules: RuleSetName, seed: number): Record<"games" | "perft" | "players", Vector[]> {
  const dice = new Dice(seed);
  const games = PLANS.map(([piles, carefulDraws]) => momentsOf(steerGame(dice, { rules, piles }, carefulDraws)));
  const start = (piles: number): Moment => momentsOf({ rules, piles, cards: dealCards(1), moves: [] })[0];
  return {
    games: games.flatMap((moments) => playVectors(dice, moments)),
    perft: [
      ...[2, 9].map((piles) => perftVector(`deal 1 with ${piles} piles`, start(piles))),
      ...games.map((moments) => dice.pick(moments.slice(0, -1))).map((moment) => perftVector(titleOf(moment), moment)),
      perftVector("the end of a game", games[0][games[0].length - 6]),
    ],
    players: playerVectors(games[0], games[2], games[4]),
  };
}

function titleOf({ game }: Moment): string {
  return `a game of ${game.piles} piles after ${game.moves.length} moves`;
}

function playVectors(dice: Dice, moments: readonly Moment[]): Vector[] {
  const end = moments[moments.length - 1];
  const { rules, piles } = end.game;
  const busiest = moments.reduce((best, moment) => (interestOf(moment) > interestOf(best) ? moment : best));
  const spoilt = dice.pick(moments.slice(0, DECK_SIZE));
  return [
    referenceVector(`${titleOf(busiest)} (${rules})`, { op: "play", ...busiest.game }),
    referenceVector(`an illegal move in ${titleOf(spoilt)} (${rules})`, {
      op: "play",
      ...withIllegalMove(dice, spoilt),
    }),
    referenceVector(`a whole game of ${piles} piles, ${statusOf(end.position)} (${rules})`, {
      op: "play",
      ...end.game,
    }),
  ];
}

/** High where many different cards can move. */
function interestOf({ position }: Moment): number {
  const moves = legalMoves(position);
  return new Set(moves.map((move) => move.slice(0, 2))).size * DECK_SIZE + moves.length;
}

function perftVector(title: string, { game, position }: Moment): Vector {
  let depth = 0;
  let nodes = 0;
  for (let level: Position[] = [position]; depth < DEEPEST_PERFT; depth++) {
    level = level.flatMap((from) => legalMoves(from).map((move) => advance(from, move)));
    nodes += level.length;
    if (nodes > MOST_PERFT_NODES || level.length === 0) break;
  }
  return referenceVector(`perft ${depth} from ${title} (${game.rules})`, { op: "perft", ...game, depth });
}

/** The turns whose shape differs. They are taken from early or cramped games, where a searching player is quick. */
function playerVectors(won: readonly Moment[], late: readonly Moment[], cramped: readonly Moment[]): Vector[] {
  const waiting = ({ position }: Moment): boolean => position.drawn !== null && statusOf(position) === "playing";
  const turns: Record<string, Moment | undefined> = {
    "with a card to place": cramped.filter(waiting)[3],
    "between draws": late.filter((moment) => !waiting(moment))[8],
    "with the last card to place": won.findLast((moment) => waiting(moment) && moment.position.stock.length === 0),
    "when the game is over": cramped[cramped.length - 1],
  };
  return Object.entries(turns).flatMap(([when, moment], index) =>
    FAIR_PLAYER_NAMES.flatMap((player) => {
      if (!moment) return [];
      const seed = player === "random" && index % 2 === 0 ? { seed: 7 } : {};
      return referenceVector(`${player} ${when} (${moment.game.rules})`, {
        op: "choose",
        ...moment.game,
        player,
        ...seed,
      });
    }),
  );
}
