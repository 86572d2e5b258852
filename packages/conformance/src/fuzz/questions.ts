import { type CardMove, type Move, type Position, viewOf } from "@corner-suite/engine";
import { DRAW, makeCardMove, placementOf } from "@corner-suite/engine/notation";
import { moveKey } from "@corner-suite/engine/players/move-random";
import { advance, uncheckedLegalMoves, uncheckedStatus } from "@corner-suite/engine/position";
import { hasProofs } from "@corner-suite/engine/rule-sets";
import { fits } from "@corner-suite/engine/table";
import type { GameFields } from "@corner-suite/protocol";
import type { AnyRequest } from "@corner-suite/protocol/requests";
import { startOf } from "@corner-suite/protocol/start";
import { type TurnRequest, turnRequest } from "@corner-suite/protocol/turn";
import type { Support } from "../hello.ts";
import type { Dice } from "./dice.ts";
import type { SteeredGame } from "./steer.ts";

const POSITIONS_ASKED = 16;
const LAST_POSITIONS_ASKED = 4;
const ILLEGAL_MOVES_TRIED = 6;
const PERFT_DEPTH = 2;
const SOLVE_BUDGET = 1000;
const MOST_CARDS_TO_SOLVE = 10;

/** A position of a game, and the fields that name it. */
interface Moment {
  readonly game: GameFields;
  readonly position: Position;
}

/** Every position of a game, from its start to its end. */
function momentsOf({ rules, piles, position, cards, moves }: SteeredGame): Moment[] {
  const start = { rules, piles, ...(position && { position }), cards };
  const positions = [startOf(start)];
  for (const move of moves) positions.push(advance(positions[positions.length - 1], move));
  return positions.map((reached, count) => ({ game: { ...start, moves: moves.slice(0, count) }, position: reached }));
}

/** What to ask about one game. Every request replays the game so far, so asking about each position would be slow. */
export function questionsAbout(dice: Dice, steered: SteeredGame, { ops, players }: Support): AnyRequest[] {
  const moments = momentsOf(steered);
  const some = (count: number): Moment[] => dice.shuffled(moments).slice(0, count);
  const plays = new Set([
    ...(steered.position ? [moments[0]] : []),
    ...some(POSITIONS_ASKED),
    ...moments.slice(-LAST_POSITIONS_ASKED),
  ]);
  const illegal = [...some(ILLEGAL_MOVES_TRIED), moments[moments.length - 1]].map((at) => withIllegalMove(dice, at));
  const late = moments.filter(({ position }) => position.stock.length <= MOST_CARDS_TO_SOLVE);
  const requests: AnyRequest[] = [
    { op: "deal", deal: dice.dealNumber() },
    ...[...[...plays].map(({ game }) => game), ...illegal].map((game) => ({ op: "play" as const, ...game })),
    { op: "perft", ...dice.pick(moments).game, depth: PERFT_DEPTH },
  ];
  if (late.length > 0) {
    const endgame = { ...withShuffledStock(dice, dice.pick(late)), budget: SOLVE_BUDGET };
    requests.push({ op: "solve", ...endgame });
    if (hasProofs(steered.end.rules)) requests.push({ op: "prove", ...endgame });
  }
  if (players.length > 0) requests.push({ op: "choose", ...dice.pick(moments).game, player: dice.pick(players) });
  if (ops.includes("turn")) requests.push(...[...plays].flatMap(turnAt));
  return requests;
}

/** A finished game has no turn. */
function turnAt({ game, position }: Moment): TurnRequest[] {
  return uncheckedStatus(position) === "playing"
    ? [turnRequest(viewOf(position), moveKey(0, game.moves as Move[]))]
    : [];
}

/** The stacked stock is an easy win. In another order it is a real question. */
function withShuffledStock(dice: Dice, { game, position: { stock } }: Moment): GameFields {
  return { ...game, cards: [...game.cards.slice(0, game.cards.length - stock.length), ...dice.shuffled(stock)] };
}

/** Adds a move that is illegal, and as a rule by a narrow miss: a card near the top of something, to a real pile. */
function withIllegalMove(dice: Dice, { game, position }: Moment): GameFields {
  const { piles, held, drawn, stock } = position;
  const cards = [...piles.flatMap((pile) => pile.slice(-2)), ...held, ...(drawn ? [drawn] : []), ...stock.slice(0, 1)];
  const legal = uncheckedLegalMoves(position);
  const tries: Move[] = [DRAW, ...cards.flatMap((card) => piles.map((_, index) => makeCardMove(card, index)))];
  const illegal = tries.filter((move) => !legal.includes(move));
  const isTempting = (move: Move): boolean => move === DRAW || fitsTarget(position, move);
  const tempting = illegal.filter(isTempting);
  const move = dice.pick(tempting.length > 0 && !dice.oneIn(4) ? tempting : illegal);
  return { ...game, moves: [...game.moves, move ?? makeCardMove(cards[0], piles.length)] };
}

function fitsTarget({ piles }: Position, move: CardMove): boolean {
  const { card, pileIndex } = placementOf(move);
  return fits(card, piles[pileIndex]);
}
